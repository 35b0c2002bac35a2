# The demo: the real models and stages at small sizes, on synthetic images. docs/params.md has every
# setting. A setting that an entry omits takes the value of the model's paper.
name: demo
notes: []
score_split: test

datasets:
  scenes:
    scenes: {train: 600, val: 60, test: 100}

vocabulary: {min_count: 6, count_on: train, max_words: 16}

encoders:
  resnet18: {model: resnet18.a1_in1k, size: 96}
  dinov2: {library: transformers, model: facebook/dinov2-small, size: 84, grid: 3}

xe:
  rfnet_xe:
    dataset: scenes
    encoders: [resnet18, dinov2]
    model:
      name: rfnet
      hidden_size: 64
      embedding_size: 64
      attention_size: 32
      stage_one_steps: 2
      stage_two_steps: 2
      dropout: 0.1
      discriminative_weight: 10
    train:
      epochs: 12
      batch_images: 20
      learning_rate: 0.005
      augment: false
      validate_every: null
    decode: {beam: 3}
  da_xe:
    dataset: scenes
    encoders: [dinov2, resnet18]
    model: {name: da, hidden_size: 64, embedding_size: 64, attention_size: 32, dropout: 0.1}
    train: {epochs: 12, batch_images: 20, captions_per_image: 3, learning_rate: 0.005}
    decode: {beam: 5}

retrieval:
  matcher:
    dataset: scenes
    encoder: resnet18
    model: {embedding_size: 32, hidden_size: 64, joint_size: 64}
    train: {epochs: 10, batch_images: 20, learning_rate: 0.005}

rl:
  rfnet_rl:
    start: rfnet_xe
    train:
      epochs: 3
      batch_images: 20
      learning_rate: 0.0005
      augment: false
      validate_every: null
    decode: {beam: 1}
  da_rl:
    start: da_xe
    retrieval: matcher
    train: {epochs: 3, batch_images: 20, captions_per_image: 3, learning_rate: 0.0005}
    decode: {beam: 5}

ensembles:
  both_rl:
    members: [rfnet_rl, da_rl]
    average: logits
    decode: {beam: 3}

# Maps each published row to a run. experiments/demo-full fills in all nine tables.
tables:
  rfnet_table1: {rfnet: rfnet_xe}
  rfnet_table2: {rfnet: rfnet_rl}
  da_table1: {da_xe: da_xe, da_rl: da_rl}
