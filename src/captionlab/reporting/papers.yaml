# What the two papers published, as printed. A row is [its key in params.yaml or null if it is only
# quoted, its label, its scores]. "-" is a score that the paper does not give.

# A data set is the papers' if it has as many training images and this digest of its test ids.
datasets:
  COCO: {training_photos: 113287, ids_sha256: ff371a514a33b19bf37c6d1cf7f462df2ba8f063e253cf266114b915fa8395d2}
  Flickr30K: {training_photos: 29000, ids_sha256: 15763f2b9691c77100f1c7e9fc033d582ab52872f57b2172701d2e114bd4c952}

tables:
  rfnet_table1:
    title: "Cross-entropy training (RFNet's Table 1)"
    dataset: COCO
    metrics: &standard [bleu1, bleu2, bleu3, bleu4, meteor, rouge_l, cider, spice]
    rows:
      - [soft_attention, Soft Attention, 70.7 49.2 34.4 24.3 23.9 - - -]
      - [reviewnet, ReviewNet, "- - - 29.0 23.7 - 88.6 -"]
      - [null, LSTM-A3, 73.5 56.6 42.9 32.4 25.5 53.9 99.8 18.5]
      - [null, Text Attention, 74.9 58.1 43.7 32.6 25.7 - 102.4 -]
      - [null, Attribute LSTM, 74.0 56.0 42.0 31.0 26.0 - 94.0 -]
      - [null, RIC, 73.4 53.5 38.5 29.9 25.4 - - -]
      - [null, RHN, 72.3 55.3 41.3 30.6 25.2 - 98.9 -]
      - [null, Adaptive†, 74.2 58.0 43.9 33.2 26.6 - 108.5 -]
      - [null, Att2in, "- - - 31.3 26.0 54.3 101.3 -"]
      - [updown, Up-Down, 77.2 - - 36.2 27.0 56.4 113.5 20.3]
      - [null, Sentence Attention Σ, 71.6 54.5 40.5 30.1 24.7 - 97.0 -]
      - [null, Attribute Attention Σ, 70.9 53.7 40.2 30.4 24.3 - - -]
      - [null, NIC† Σ, "- - - 32.1 25.7 - 99.8 -"]
      - [null, Att2in Σ, "- - - 32.8 26.7 55.1 106.5 -"]
      - [reviewnet_ensemble, ReviewNet Σ, 76.7 60.9 47.3 36.6 27.4 56.8 113.4 20.3]
      - [rfnet, RFNet, 76.4 60.4 46.6 35.8 27.4 56.5 112.5 20.5]
      - [rfnet_ensemble, RFNet Σ, 77.4 61.6 47.9 37.0 27.9 57.3 116.3 20.8]
    source: Jiang et al. (ECCV 2018), on COCO's Karpathy test split, with beam 3
    notes:
      - "Σ: an ensemble; the paper's are of 40 ReviewNets and of 4 RFNets. †: another split."
      - &baselines Our baselines are trained on the features named here, not on their own papers'.

  rfnet_table2:
    title: "After reinforcement learning (RFNet's Table 2)"
    dataset: COCO
    metrics: *standard
    rows:
      - [null, Att2all, "- - - 34.2 26.7 55.7 114.0 -"]
      - [updown, Up-Down, 79.8 - - 36.3 27.7 56.9 120.1 21.4]
      - [null, Att2all Σ, "- - - 35.4 27.1 56.6 117.5 -"]
      - [reviewnet_ensemble, ReviewNet Σ, 79.6 63.6 48.7 36.4 27.7 57.5 121.6 21.0]
      - [rfnet, RFNet, 79.1 63.1 48.4 36.5 27.7 57.3 121.9 21.2]
      - [rfnet_ensemble, RFNet Σ, 80.4 64.7 50.0 37.9 28.3 58.3 125.7 21.7]
    source: Jiang et al. (ECCV 2018), on COCO's Karpathy test split, with greedy decoding
    notes:
      - "Σ: an ensemble."
      - *baselines

  rfnet_table3:
    title: "The COCO evaluation server (RFNet's Table 3)"
    dataset: COCO
    kind: server
    metrics: *standard
    rows:
      - [null, NIC, 71.3 89.5 54.2 80.2 40.7 69.4 30.9 58.7 25.4 34.6 53.0 68.2 94.3 94.6 18.2 63.6]
      - [null, Captivator, 71.5 90.7 54.3 81.9 40.7 71.0 30.8 60.1 24.8 33.9 52.6 68.0 93.1 93.7 18.0 60.9]
      - [null, M-RNN, 71.6 89.0 54.5 79.8 40.4 68.7 29.9 57.5 24.2 32.5 52.1 66.6 91.7 93.5 17.4 60.0]
      - [null, LRCN, 71.8 89.5 54.8 80.4 40.9 69.5 30.6 58.5 24.7 33.5 52.8 67.8 92.1 93.4 17.7 59.9]
      - [null, Hard-Attention, 70.5 88.1 52.8 77.9 38.3 65.8 27.7 53.7 24.1 32.2 51.6 65.4 86.5 89.3 17.2 59.8]
      - [null, ATT-FCN, 73.1 90.0 56.5 81.5 42.4 70.9 31.6 59.9 25.0 33.5 53.5 68.2 94.3 95.8 18.2 63.1]
      - [null, ReviewNet, 72.0 90.0 55.0 81.2 41.4 70.5 31.3 59.7 25.6 34.7 53.3 68.6 96.5 96.9 18.5 64.9]
      - [null, LSTM-A3, 78.7 93.7 62.7 86.7 47.6 76.5 35.6 65.2 27.0 35.4 56.4 70.5 116.0 118.0 - -]
      - [null, Adaptive, 74.8 92.0 58.4 84.5 44.4 74.4 33.6 63.7 26.4 35.9 55.0 70.5 104.2 105.9 19.7 67.3]
      - [null, PG-BCMR, 75.4 91.8 59.1 84.1 44.5 73.8 33.2 62.4 25.7 34.0 55.0 69.5 101.3 103.2 - -]
      - [null, Att2all, 78.1 93.7 61.9 86.0 47.0 75.9 35.2 64.5 27.0 35.5 56.3 70.7 114.7 116.7 20.7 68.9]
      - [null, Up-Down, 80.2 95.2 64.1 88.8 49.1 79.4 36.9 68.5 27.6 36.7 57.1 72.4 117.9 120.5 21.5 71.5]
      - [rfnet, RFNet, 80.4 95.0 64.9 89.3 50.1 80.1 38.0 69.2 28.2 37.2 58.2 73.1 122.9 125.1 - -]
    source: Jiang et al. (ECCV 2018), whose RFNet is an ensemble of 7
    notes:
      - &disagree >-
        c5 and c40: against 5 and 40 references. The two papers disagree on three c5 scores:
        ReviewNet's BLEU-4 (31.3 in RFNet's, 31.1 in DA's) and ROUGE-L (53.3, 53.5), and Adaptive's
        ROUGE-L (55.0, 55.5).
      - &closed The server closed on 2025-12-31, and we know of no successor.

  rfnet_table4:
    title: "Without each part of the fusion (RFNet's Table 4)"
    dataset: COCO
    metrics: [cider]
    rows:
      - [no_stage_one, RFNet without stage I, "108.9"]
      - [no_stage_two, RFNet without stage II, "111.5"]
      - [no_interactions, RFNet without interactions, "112.1"]
      - [rfnet, RFNet, "112.5"]
    source: Jiang et al. (ECCV 2018), on COCO's Karpathy test split, with beam 3
    notes:
      - The published gain from the interactions, 0.4, is from single runs.

  rfnet_table5:
    title: "The weight λ of discriminative supervision (RFNet's Table 5)"
    dataset: COCO
    metrics: [cider]
    rows:
      - [lambda_0, λ = 0, "105.2"]
      - [lambda_1, λ = 1, "107.2"]
      - [lambda_10, λ = 10, "107.3"]
      - [lambda_100, λ = 100, "104.7"]
    source: Jiang et al. (ECCV 2018), on COCO's Karpathy test split, with greedy decoding
    notes:
      - The paper chose λ on the test split. Its gain of λ = 10 over 1, 0.1, is from single runs.

  da_table1:
    title: "With and without deliberation (De) and reinforcement learning (RF) (DA's Table 1)"
    dataset: COCO
    metrics: [bleu1, bleu4, meteor, rouge_l, cider, spice, spice_attribute, spice_cardinality,
              spice_color, spice_object, spice_relation, spice_size]
    rows:
      - [no_deliberation_xe, DA−De−RF, 74.2 33.7 26.4 54.6 104.9 19.4 9.3 2.1 11.0 35.5 5.2 3.8]
      - [no_deliberation_rl, DA−De+RF, 78.4 35.2 27.3 56.5 117.3 21.1 9.2 13.0 10.5 39.2 5.6 2.8]
      - [da_xe, DA+De−RF, 75.8 35.7 27.4 56.2 111.9 20.5 10.8 6.1 14.6 36.8 5.5 5.6]
      - [da_rl, DA+De+RF, 79.9 37.5 28.5 58.2 125.6 22.3 11.2 14.4 15.2 40.3 6.4 3.7]
    source: Gao et al. (AAAI 2019), on COCO, with beam 5
    notes:
      - &subclasses >-
        The last six columns are SPICE's subclasses. The paper calls them validation scores, and
        prints the same ones in its table of the test split.
      - The paper does not specify DA−De. Ours is the first layer alone.

  da_table2:
    title: "Flickr30K (DA's Table 2)"
    dataset: Flickr30K
    metrics: [bleu1, bleu2, bleu3, bleu4, meteor, cider]
    rows:
      - [null, DeepVS, 57.3 36.9 24.0 15.7 15.3 24.7]
      - [null, Hard-Attention, 66.9 43.9 29.6 19.9 18.5 -]
      - [null, ATT-FCN, 64.7 46.0 32.4 23.0 18.9 -]
      - [null, Adaptive-Attention, 67.7 49.4 35.4 25.1 20.4 53.1]
      - [da, DA, 73.8 55.1 40.3 29.4 23.0 66.6]
      - [null, Relative Improvement, 6.1 5.7 4.9 4.3 2.6 13.5]
    source: Gao et al. (AAAI 2019), on Flickr30K's test split, with beam 5
    notes:
      - "The paper's “relative improvement” is absolute: its DA less Adaptive-Attention."

  da_table3:
    title: "Single models on COCO (DA's Table 3)"
    dataset: COCO
    metrics: [bleu4, meteor, rouge_l, cider, spice, spice_attribute, spice_cardinality,
              spice_color, spice_object, spice_relation, spice_size]
    rows:
      - [null, "SCST:Att2in", 31.3 26.0 54.3 101.3 - - - - - - -]
      - [null, "SCST:Att2all", 30.0 25.9 53.4 99.4 - - - - - - -]
      - [null, ATTN+C+D(1), 36.3 27.3 57.1 114.1 21.1 9.5 10.5 9.3 39.0 5.9 2.6]
      - [updown, Up-Down, 36.3 27.7 56.9 120.1 21.4 10.0 18.4 11.4 39.1 6.5 3.2]
      - [da, DA, 37.5 28.5 58.2 125.6 22.3 11.2 14.4 15.2 40.3 6.4 3.7]
    source: Gao et al. (AAAI 2019), on COCO's Karpathy test split, with beam 5
    notes:
      - >-
        The paper calls every row reinforcement learning, yet its Att2in and Att2all scores are
        not the RL ones of RFNet's tables.
      - *subclasses
      - *baselines

  da_table4:
    title: "The COCO evaluation server (DA's Table 4)"
    dataset: COCO
    kind: server
    metrics: [bleu1, bleu2, bleu3, bleu4, meteor, rouge_l, cider]
    rows:
      - [null, Review Net, 72.0 90.0 55.0 81.2 41.4 70.5 31.1 59.7 25.6 34.7 53.5 68.6 96.5 96.9]
      - [null, Adaptive, 74.8 92.0 58.4 84.5 44.4 74.4 33.6 63.7 26.4 35.9 55.5 70.5 104.2 105.9]
      - [null, PG-BCMR, 75.4 - 59.1 - 44.5 - 33.2 - 25.7 - 55 - 101.3 -]
      - [null, "SCST:Att2all", 78.1 93.7 61.9 86.0 47.0 75.9 35.2 64.5 27.0 35.5 56.3 70.7 114.7 116.7]
      - [null, LSTM-A3, 78.7 93.7 62.7 86.7 47.6 76.5 35.6 65.2 27.0 35.4 56.4 70.5 116.0 118.0]
      - [null, Up-Down, 80.2 95.2 64.1 88.8 49.1 79.4 36.9 68.5 27.6 36.7 57.1 72.4 117.9 120.5]
      - [da, DA, 79.4 94.4 63.5 88.0 48.7 78.4 36.8 67.4 28.2 37.0 57.7 72.2 120.5 122.0]
    source: Gao et al. (AAAI 2019), whose DA is one model, and Att2all and Up-Down ensembles of 4
    notes:
      - *disagree
      - *closed

  da_figure4:
    title: "How often a caption retrieves its own image (DA's Figure 4)"
    dataset: COCO
    kind: recall
    metrics: [recall1, recall5, recall10, cider]
    rows:
      - [da_xe, Cross-entropy, ""]
      - [cider_reward, "RL, CIDEr reward", ""]
      - [contrastive_reward, "RL, CIDEr and contrastive reward", ""]
    notes:
      - >-
        The paper shows two examples and gives no scores. R@k: the percentage of captions that rank
        their own image in the first k of the split. The judge is a retrieval model that no reward
        has used.

# Each pair is [the row that the paper says is better, the other row].
claims:
  - claim: RFNet's fusion stage I helps
    pairs: [[rfnet_table4.rfnet, rfnet_table4.no_stage_one]]
  - claim: RFNet's fusion stage II helps
    pairs: [[rfnet_table4.rfnet, rfnet_table4.no_stage_two]]
  - claim: Interactions between encoders help
    pairs: [[rfnet_table4.rfnet, rfnet_table4.no_interactions]]
  - claim: λ = 10 is best
    pairs:
      - [rfnet_table5.lambda_10, rfnet_table5.lambda_0]
      - [rfnet_table5.lambda_10, rfnet_table5.lambda_1]
      - [rfnet_table5.lambda_10, rfnet_table5.lambda_100]
  - claim: The RFNet ensemble beats the ReviewNet ensemble
    pairs:
      - [rfnet_table1.rfnet_ensemble, rfnet_table1.reviewnet_ensemble]
      - [rfnet_table2.rfnet_ensemble, rfnet_table2.reviewnet_ensemble]
  - claim: Deliberation helps
    pairs:
      - [da_table1.da_xe, da_table1.no_deliberation_xe]
      - [da_table1.da_rl, da_table1.no_deliberation_rl]
  - claim: Reinforcement learning helps
    pairs:
      - [rfnet_table2.rfnet, rfnet_table5.lambda_10]  # both greedy
      - [da_table1.da_rl, da_table1.da_xe]
      - [da_table1.no_deliberation_rl, da_table1.no_deliberation_xe]
  - claim: The contrastive reward makes captions more specific
    metric: recall1
    pairs: [[da_figure4.contrastive_reward, da_figure4.cider_reward]]
