# All of Flickr8k, at sizes for 2 CPU cores. docs/data.md says where its files go.
# Sizes and rates were chosen on the validation split.
name: flickr8k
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
  convnext: {model: convnext_tiny.fb_in22k}

xe:
  rfnet_xe:
    dataset: flickr8k
    encoders: [dinov2, convnext]
    model:
      name: rfnet
      hidden_size: 384
      embedding_size: 384
      attention_size: 128
      stage_one_steps: 2
      stage_two_steps: 2
      discriminative_weight: 3
    train:
      epochs: 10
      batch_images: 20
      learning_rate: 0.0015
      decay_factor: 0.87
      decay_every: 1
      augment: false
      validate_every: null
    decode: {beam: 3}
  da_xe:
    dataset: flickr8k
    encoders: [dinov2]
    model: {name: da, hidden_size: 256, embedding_size: 256, attention_size: 128, dropout: 0.4}
    train:
      epochs: 9
      batch_images: 32
      captions_per_image: 5
      learning_rate: 0.0015
      decay_factor: 0.85
      decay_every: 1
    decode: {beam: 5}

retrieval:
  matcher:
    dataset: flickr8k
    encoder: dinov2
    model: {embedding_size: 256, hidden_size: 256, joint_size: 256}
    train: {learning_rate: 0.002}

rl:
  rfnet_rl:
    start: rfnet_xe
    train:
      epochs: 3
      batch_images: 20
      learning_rate: 0.00003
      augment: false
      validate_every: 100
    decode: {beam: 3}
  da_rl:
    start: da_xe
    retrieval: matcher
    train:
      epochs: 2
      batch_images: 32
      captions_per_image: 5
      learning_rate: 0.00003
      validate_every: 94
    decode: {beam: 5}

ensembles:
  both_rl:
    members: [rfnet_rl, da_rl]
    average: logits
    decode: {beam: 3}
