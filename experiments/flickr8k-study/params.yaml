# Both papers' models, ablations and baselines on Flickr8k, and the `best` recipe, at sizes for 2 CPU
# cores. Settings were chosen on the validation split, where the runs marked `trial` are scored.
name: flickr8k-study
notes:
  - >-
    The committed results come from a copy of Flickr8k whose images were resized to 224×224 and
    saved again at JPEG quality 75, not from the originals.
  - >-
    Flickr8k is by Hodosh, Young and Hockenmaier (JAIR 47, 2013), for non-commercial research and
    education.
score_split: test

datasets:
  flickr8k:
    captions: flickr8k/Flickr8k.token.txt
    photos: flickr8k/Flicker8k_Dataset
    splits:
      train: flickr8k/Flickr_8k.trainImages.txt
      val: flickr8k/Flickr_8k.devImages.txt
      test: flickr8k/Flickr_8k.testImages.txt

vocabulary: {min_count: 6, count_on: train, max_words: 16, tokenizer: papers}

encoders:
  dinov2: {library: transformers, model: facebook/dinov2-small, grid: 8}
  siglip: {library: transformers, model: google/siglip-base-patch16-224, grid: 7}
  resnet: {model: resnet50.a1_in1k, grid: 4}
  inception: {model: inception_v3.tv_in1k, size: 224, grid: 3}
  resnet18: {model: resnet18.a1_in1k, size: 160, grid: 1} # for the judge alone

xe:
  # The papers' models, on the peers' encoders.
  da_xe: &da
    dataset: flickr8k
    encoders: [dinov2]
    model: &medium
      name: da
      hidden_size: 256
      embedding_size: 256
      attention_size: 64
      dropout: 0.4
      feature_length: 4
    train: &sampled
      <<: &schedule
        epochs: 6
        batch_images: 20
        captions_per_image: 5
        learning_rate: 0.003
        word_prior: true
        ramp_epochs: 0.3
        cosine: true
        decay_factor: 1
      sampling_every: 1
    decode: {beam: 3}
  updown_xe: &updown
    <<: *da
    model: &large
      name: updown
      hidden_size: 512
      embedding_size: 256
      attention_size: 128
      dropout: 0.5
      feature_length: 16
    train:
      {<<: *sampled, epochs: 10, learning_rate: 0.0015, label_smoothing: 0.1, sampling_every: 2}
  large_da_xe: &large_da {<<: *updown, model: {<<: *large, name: da}}
  rfnet_xe: &rfnet
    dataset: flickr8k
    encoders: [resnet, dinov2, inception]
    model: &fusion
      name: rfnet
      hidden_size: 512
      embedding_size: 256
      attention_size: 64
      stage_one_steps: 2
      stage_two_steps: 2
      discriminative_weight: 3
      feature_length: 16
    train: {<<: *schedule, epochs: 11, learning_rate: 0.002, augment: false, validate_every: null}
    decode: {}
  try_rfnet_dropout: {<<: *rfnet, model: {<<: *fusion, dropout: 0.5}, trial: true}

  # The `best` recipe, and the steps towards it.
  best_xe: {<<: *large_da, encoders: [siglip], trial: true}
  siglip_xe: &siglip {<<: *da, encoders: [siglip], model: {<<: *medium, feature_length: 8}, trial: true}
  two_encoders_xe: {<<: *siglip, encoders: [dinov2, siglip]}

  # The ablations, at one small size.
  small_da_xe: &small_da
    dataset: flickr8k
    encoders: [dinov2]
    model: &small_da_model
      name: da
      hidden_size: 128
      embedding_size: 128
      attention_size: 32
      dropout: 0.2
      feature_length: 4
    train: &short {<<: *schedule, epochs: 4, learning_rate: 0.005}
    decode: {}
  small_no_deliberation_xe: {<<: *small_da, model: {<<: *small_da_model, deliberation: false}}

  small_rfnet_xe: &small_rfnet
    dataset: flickr8k
    encoders: [resnet, dinov2, inception]
    model: &small_fusion
      name: rfnet
      hidden_size: 128
      embedding_size: 128
      attention_size: 32
      stage_one_steps: 2
      stage_two_steps: 2
      dropout: 0.2
      feature_length: 4
    train: {<<: *short, augment: false, validate_every: null}
    decode: {}
    seeds: 2
  small_no_stage_one: &ablated {<<: *small_rfnet, model: {<<: *small_fusion, stage_one_steps: 0}, seeds: 1}
  small_no_stage_two: {<<: *ablated, model: {<<: *small_fusion, stage_two_steps: 0}}
  small_no_interactions: {<<: *ablated, model: {<<: *small_fusion, interactions: false}}
  small_lambda_0: &lambda
    {<<: *ablated, model: {<<: *small_fusion, discriminative_weight: 0}, decode: {beam: 1}}
  small_lambda_1: {<<: *lambda, model: {<<: *small_fusion, discriminative_weight: 1}}
  small_lambda_100: {<<: *lambda, model: {<<: *small_fusion, discriminative_weight: 100}}
  small_review_dinov2: &review
    {<<: *ablated, encoders: [dinov2], model: {<<: *small_fusion, name: reviewnet, stage_two_steps: 0}}
  small_review_resnet: {<<: *review, encoders: [resnet]}
  small_review_inception: {<<: *review, encoders: [inception]}

  try_averaging: {<<: *small_da, train: {<<: *short, average_decay: 0.995}, trial: true}
  try_smoothing: {<<: *small_da, train: {<<: *short, label_smoothing: 0.1}, trial: true}
  # small_da_xe without feature_length, word_prior and the cosine schedule.
  try_plain:
    <<: *small_da
    model: {<<: *small_da_model, feature_length: null}
    train:
      epochs: 4
      batch_images: 20
      captions_per_image: 5
      learning_rate: 0.003
      decay_factor: 0.2
      decay_every: 3
    trial: true

retrieval:
  matcher: &matcher
    dataset: flickr8k
    encoder: dinov2
    model: {embedding_size: 128, hidden_size: 256, joint_size: 256}
    train: {epochs: 15, learning_rate: 0.002}
  judge: {<<: *matcher, encoder: resnet18, judge: true}

rl:
  da_rl:
    start: da_xe
    train: &reinforced
      epochs: 3
      batch_images: 20
      captions_per_image: 5
      learning_rate: 0.0002
      cosine: true
      baseline: others
      temperature: 0.6
      validate_every: 150
    decode: {beam: 1}
  rfnet_rl: {start: rfnet_xe, train: {<<: *reinforced, epochs: 2, augment: false}, decode: {}}
  large_da_rl: {start: large_da_xe, train: {<<: *reinforced, epochs: 2}, decode: {beam: 1}}
  best_rl: &best_rl
    start: best_xe
    train: {<<: *reinforced, epochs: 4}
    decode: &normalised {beam: 3, length_penalty: 0.7}
  siglip_rl: {<<: *best_rl, start: siglip_xe, trial: true}

  small_da_cider_rl: &small_rl
    start: small_da_xe
    train: &small_rl_train {<<: *reinforced, epochs: 2, learning_rate: 0.0003}
    decode: {}
  small_da_rl: {<<: *small_rl, retrieval: matcher}
  small_no_deliberation_rl: {<<: *small_rl, start: small_no_deliberation_xe, retrieval: matcher}
  small_rfnet_rl:
    {<<: *small_rl, start: small_rfnet_xe, seeds: 1, train: {<<: *small_rl_train, augment: false}}

  # From the papers' RL towards small_da_cider_rl's.
  try_greedy_baseline:
    {<<: *small_rl, train: {<<: *small_rl_train, baseline: greedy, temperature: 1}, trial: true}
  try_others_baseline: {<<: *small_rl, train: {<<: *small_rl_train, temperature: 1}, trial: true}

ensembles:
  best_ensemble:
    {members: [best_rl, siglip_rl, large_da_rl], average: probabilities, decode: *normalised}
  small_rfnet_ensemble: {members: [small_rfnet_xe], average: logits, decode: {}}
  small_review_ensemble:
    members: [small_review_resnet, small_review_dinov2, small_review_inception]
    average: logits
    decode: {}

decodings:
  da_xe_greedy: {run: da_xe, decode: {beam: 1}}
  large_da_xe_greedy: {run: large_da_xe, decode: {beam: 1}}
  rfnet_xe_greedy: {run: rfnet_xe, decode: {beam: 1}}
  try_greedy: &try_best {run: best_rl, decode: {beam: 1}, trial: true}
  try_beam: {<<: *try_best, decode: {beam: 3}}
  try_length_penalty: {<<: *try_best, decode: *normalised}
  try_consensus: {<<: *try_best, decode: {consensus: 32, temperature: 0.8}}
  try_ensemble: {run: best_ensemble, decode: *normalised, trial: true}
  small_lambda_10: {run: small_rfnet_xe, decode: {beam: 1}}

tables:
  rfnet_table1:
    reviewnet: small_review_dinov2
    reviewnet_ensemble: small_review_ensemble
    rfnet: small_rfnet_xe
    rfnet_ensemble: small_rfnet_ensemble
  rfnet_table2: {rfnet: small_rfnet_rl}
  rfnet_table4:
    no_stage_one: small_no_stage_one
    no_stage_two: small_no_stage_two
    no_interactions: small_no_interactions
    rfnet: small_rfnet_xe
  rfnet_table5:
    lambda_0: small_lambda_0
    lambda_1: small_lambda_1
    lambda_10: small_lambda_10
    lambda_100: small_lambda_100
  da_table1:
    no_deliberation_xe: small_no_deliberation_xe
    no_deliberation_rl: small_no_deliberation_rl
    da_xe: small_da_xe
    da_rl: small_da_rl
  da_figure4:
    da_xe: small_da_xe
    cider_reward: small_da_cider_rl
    contrastive_reward: small_da_rl
