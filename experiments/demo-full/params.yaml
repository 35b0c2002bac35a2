# A small version of the `paper` experiment: all nine tables, on 2 CPU cores. Two synthetic data sets
# replace COCO and Flickr30K, and a third replaces the images of COCO's evaluation server.
name: demo-full
notes: []
score_split: test

datasets:
  scenes:
    scenes: {train: 600, val: 60, test: 200}
  other_scenes:
    scenes: {train: 400, val: 40, test: 100, seed: 1}
  server_scenes:
    scenes: {train: 2, val: 20, test: 20, seed: 2}

vocabulary: {min_count: 6, count_on: train, max_words: 16}

encoders:
  resnet18: {model: resnet18.a1_in1k, size: 96}
  dinov2: {library: transformers, model: facebook/dinov2-small, size: 84, grid: 3}

xe:
  rfnet_xe: &rfnet
    dataset: scenes
    encoders: [resnet18, dinov2]
    model: &fusion
      name: rfnet
      hidden_size: 64
      embedding_size: 64
      attention_size: 32
      stage_one_steps: 2
      stage_two_steps: 2
      dropout: 0.1
    train: {epochs: 12, batch_images: 20, learning_rate: 0.005, augment: false, validate_every: null}
    decode: {}
    seeds: 3
  rfnet_no_stage_one: {<<: *rfnet, model: {<<: *fusion, stage_one_steps: 0}, seeds: 1}
  rfnet_no_stage_two: {<<: *rfnet, model: {<<: *fusion, stage_two_steps: 0}, seeds: 1}
  rfnet_no_interactions: {<<: *rfnet, model: {<<: *fusion, interactions: false}, seeds: 1}
  rfnet_lambda_0: &lambda
    {<<: *rfnet, model: {<<: *fusion, discriminative_weight: 0}, decode: {beam: 1}, seeds: 1}
  rfnet_lambda_1: {<<: *lambda, model: {<<: *fusion, discriminative_weight: 1}}
  rfnet_lambda_100: {<<: *lambda, model: {<<: *fusion, discriminative_weight: 100}}
  rfnet_server_xe: {<<: *rfnet, with_test: true, seeds: 1}

  review_resnet_xe: &review
    <<: *rfnet
    encoders: [resnet18]
    model: &one_review {<<: *fusion, name: reviewnet, stage_two_steps: 0}
    seeds: 1
  review_dinov2_xe: {<<: *review, encoders: [dinov2]}
  soft_attention_xe: {<<: *review, model: {<<: *one_review, name: soft_attention, stage_one_steps: 0}}

  da_xe: &da
    dataset: scenes
    encoders: [dinov2, resnet18]
    model: &small {name: da, hidden_size: 64, embedding_size: 64, attention_size: 32, dropout: 0.1}
    train: {epochs: 12, batch_images: 20, captions_per_image: 3, learning_rate: 0.005}
    decode: {}
    seeds: 3
  da_no_deliberation_xe: {<<: *da, model: {<<: *small, deliberation: false}, seeds: 1}
  updown_xe: {<<: *da, model: {<<: *small, name: updown}, seeds: 1}
  other_da_xe: {<<: *da, dataset: other_scenes, seeds: 1}

retrieval:
  matcher: &matcher
    dataset: scenes
    encoder: resnet18
    model: {embedding_size: 32, hidden_size: 64, joint_size: 64}
    train: {epochs: 10, batch_images: 20, learning_rate: 0.005}
  judge: {<<: *matcher, encoder: dinov2, judge: true}
  other_matcher: {<<: *matcher, dataset: other_scenes}

rl:
  rfnet_rl: &rfnet_rl
    start: rfnet_xe
    seeds: 2
    train: {epochs: 3, batch_images: 20, learning_rate: 0.0005, augment: false, validate_every: null}
    decode: {}
  rfnet_server_rl: {<<: *rfnet_rl, start: rfnet_server_xe, seeds: 1}
  review_resnet_rl: {<<: *rfnet_rl, start: review_resnet_xe, seeds: 1}
  review_dinov2_rl: {<<: *rfnet_rl, start: review_dinov2_xe, seeds: 1}

  da_rl: &da_rl
    start: da_xe
    retrieval: matcher
    train: {epochs: 3, batch_images: 20, captions_per_image: 3, learning_rate: 0.0005}
    decode: {}
  da_cider_rl: {<<: *da_rl, retrieval: null, seeds: 1}
  da_no_deliberation_rl: {<<: *da_rl, start: da_no_deliberation_xe}
  updown_rl: {<<: *da_rl, start: updown_xe, retrieval: null}
  other_da_rl: {<<: *da_rl, start: other_da_xe, retrieval: other_matcher}

ensembles:
  rfnet_xe_ensemble: &ensemble {members: [rfnet_xe], average: logits, decode: {}}
  rfnet_rl_ensemble: {<<: *ensemble, members: [rfnet_rl]}
  review_xe_ensemble: {<<: *ensemble, members: [review_resnet_xe, review_dinov2_xe]}
  review_rl_ensemble: {<<: *ensemble, members: [review_resnet_rl, review_dinov2_rl]}

decodings:
  rfnet_lambda_10: {run: rfnet_xe, decode: {beam: 1}}

uploads:
  rfnet: {run: rfnet_server_rl, dataset: server_scenes}
  da: {run: da_rl, dataset: server_scenes}

tables:
  rfnet_table1:
    soft_attention: soft_attention_xe
    reviewnet: review_resnet_xe
    updown: updown_xe
    reviewnet_ensemble: review_xe_ensemble
    rfnet: rfnet_xe
    rfnet_ensemble: rfnet_xe_ensemble
  rfnet_table2:
    updown: updown_rl
    reviewnet_ensemble: review_rl_ensemble
    rfnet: rfnet_rl
    rfnet_ensemble: rfnet_rl_ensemble
  rfnet_table3: {rfnet: rfnet}
  rfnet_table4:
    no_stage_one: rfnet_no_stage_one
    no_stage_two: rfnet_no_stage_two
    no_interactions: rfnet_no_interactions
    rfnet: rfnet_xe
  rfnet_table5:
    lambda_0: rfnet_lambda_0
    lambda_1: rfnet_lambda_1
    lambda_10: rfnet_lambda_10
    lambda_100: rfnet_lambda_100
  da_table1:
    no_deliberation_xe: da_no_deliberation_xe
    no_deliberation_rl: da_no_deliberation_rl
    da_xe: da_xe
    da_rl: da_rl
  da_table2: {da: other_da_rl}
  da_table3: {updown: updown_rl, da: da_rl}
  da_table4: {da: da}
  da_figure4: {da_xe: da_xe, cider_reward: da_cider_rl, contrastive_reward: da_rl}
