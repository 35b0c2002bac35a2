"""The losses, rewards and validation scores of the training objectives."""

import pytest
import torch

from captionlab.config.decoding import DecodeSettings
from captionlab.config.retrieval import RetrievalTrainSettings
from captionlab.config.rl import RLSettings
from captionlab.config.xe import XESettings
from captionlab.data.records import SPLITS
from captionlab.data.vocabulary import END, FIRST_WORD, PAD, UNKNOWN
from captionlab.decoding.beam import beam_search
from captionlab.decoding.decode import decode_features
from captionlab.decoding.sampling import sample_captions
from captionlab.decoding.tokens import draw_tokens
from captionlab.decoding.unroll import Rollout, run_teacher_forcing
from captionlab.features.types import Features
from captionlab.models import find_model
from captionlab.training.data_loader import Batch, CaptionDataLoader
from captionlab.training.objectives.retrieval import RetrievalObjective
from captionlab.training.objectives.rl import SelfCriticalObjective
from captionlab.training.objectives.xe import CrossEntropyObjective
from tests.helpers import factories
from tests.helpers.replay import force_static_shapes, patch_imported_function


@pytest.fixture
def batch(data):
    batches = data.iter_train_batches(
        seed=0, epoch=0, batch_size=4, captions_per_image=3, augment=False
    )
    return next(batches)


def create_network(loader, model_name, **settings):
    return factories.create_bundle(loader, model_name, **settings).network


def encode_captions(corpus, *captions):
    """Return [1, captions, steps]. The words END and UNK stand for those special tokens."""
    special_tokens = {"END": END, "UNK": UNKNOWN}
    tokens = torch.full((1, len(captions), corpus.step_count), PAD)
    for index, caption in enumerate(captions):
        for step, word in enumerate(caption.split()):
            token = special_tokens.get(word) or corpus.vocabulary.encode([word], {})[0]
            tokens[0, index, step] = token
    return tokens


@pytest.mark.parametrize("average_over", ["captions", "words"])
def test_xe_losses_match_the_label_smoothing_formula(data, batch, average_over):
    model = create_network(data, "rfnet").eval()
    settings = XESettings(label_smoothing=0.1, average_over=average_over)
    losses = CrossEntropyObjective(model, data, settings).compute_losses(batch)

    memory = model.encode(batch.features)
    log_probs = model.logits(run_teacher_forcing(model, memory, batch.targets)).log_softmax(-1)
    terms = [
        -0.9 * row[token] - 0.1 * row.mean()
        for row, token in zip(log_probs.flatten(0, 2), batch.targets.flatten(), strict=True)
        if token != PAD
    ]
    expected = sum(terms) / (len(terms) if average_over == "words" else 4 * 3)
    auxiliary_loss = model.auxiliary_loss(memory, batch.targets)
    torch.testing.assert_close(losses["cross_entropy"], expected)
    torch.testing.assert_close(losses["loss"], expected + auxiliary_loss)


@pytest.mark.parametrize("model_name", ["rfnet", "da", "updown"])
def test_word_prior_matches_the_training_word_counts(data, model_name):
    model = create_network(data, model_name)
    CrossEntropyObjective(model, data, XESettings(word_prior=True))
    odds = model.logits(torch.zeros(12)).exp().tolist()
    a, grass = data.corpus.vocabulary.encode(["a", "grass"], {})
    # The odds are proportional to count + 1, and the 22 training images have 44 of "a".
    counts = [45 * odds[token] / odds[a] - 1 for token in (grass, END, UNKNOWN, PAD)]
    assert counts == pytest.approx([22, 66, 22, 0], abs=1e-3)


def test_da_recipe_has_the_xe_schedule_of_its_paper():
    settings = XESettings(**find_model("da").recipe["xe"]["train"])
    rates = [settings.get_learning_rate(epoch) for epoch in (14, 15)]
    assert rates == pytest.approx([5e-4, 4e-4])
    probabilities = [settings.get_sampling_probability(epoch) for epoch in (4, 5, 10, 99)]
    assert probabilities == pytest.approx([0, 0.05, 0.1, 0.25])


@pytest.mark.parametrize("model_name", ["da", "updown"])
def test_default_rl_learning_rate_continues_the_xe_schedule(model_name):
    recipe = find_model(model_name).recipe
    xe = XESettings(**recipe["xe"]["train"])
    rl = RLSettings(**recipe["rl"]["train"])
    assert rl.learning_rate == 5.4e-5
    for epoch in (0, 14, 15, 199):
        expected = xe.get_learning_rate(xe.epochs + epoch)
        assert rl.get_learning_rate(epoch) == pytest.approx(expected, rel=0.01)


def test_compute_reward_counts_end_and_never_matches_unknown(data, batch):
    objective = SelfCriticalObjective(create_network(data, "da"), data, RLSettings())
    dog_batch = batch._replace(rows=torch.tensor([0]))
    tokens = encode_captions(data.corpus, "a dog runs END", "a dog runs", "a dog named UNK END")
    finished, unfinished, with_unknown = objective.compute_reward(dog_batch, tokens)[0]
    assert finished > unfinished
    unmatched_tokens = tokens.masked_fill(tokens == UNKNOWN, 10**6)
    expected = objective.compute_reward(dog_batch, unmatched_tokens)[0, 2]
    torch.testing.assert_close(with_unknown, expected)


@pytest.mark.parametrize("word_count", [40, 160, 400])
def test_validation_and_reward_rank_captions_of_very_long_references(data, batch, word_count):
    splits = [SPLITS[index] for index in data.corpus.splits]
    captions = [
        [" ".join(f"i{image}w{word}" for word in range(word_count))] for image in range(len(splits))
    ]
    corpus = factories.create_corpus(captions, splits, max_words=6, count_on="all")
    loader = CaptionDataLoader(corpus, {}, factories.CPU)
    objective = SelfCriticalObjective(create_network(data, "da"), loader, RLSettings())

    def build_candidates(rows):
        """Return each image's first 6 words, then with 3 of them wrong, then with all wrong."""
        correct = corpus.sample_targets(rows, 1, torch.Generator())
        wrong = correct.roll(1, 0)
        return torch.cat([correct, torch.cat([correct[..., :3], wrong[..., 3:]], -1), wrong], 1)

    correct, partial, wrong = objective.compute_reward(batch, build_candidates(batch.rows)).T
    assert (correct > partial + 0.5).all()
    assert (partial > wrong + 0.25).all()

    rows = corpus.get_rows("val")
    loader.iter_eval_batches = lambda split: [Batch(rows, {}, None)]
    scores = []
    for tokens in build_candidates(rows).unbind(1):
        objective._decode_validation_batch = lambda features, tokens=tokens: tokens
        scores.append(objective.validate())
    assert scores[0] > scores[1] + 50
    assert scores[1] > 25
    assert scores[2] == 0


def test_compute_reward_subtracts_the_contrastive_loss(data, batch):
    model = create_network(data, "da")
    retrieval = create_network(data, "retrieval")
    settings = RLSettings(cider_weight=2, contrastive_weight=3)
    cider = SelfCriticalObjective(model, data, RLSettings()).compute_reward(batch, batch.targets)
    objective = SelfCriticalObjective(model, data, settings, retrieval)
    contrastive_losses = retrieval.compute_contrastive_losses(batch.features, batch.targets)
    assert contrastive_losses.min() > 0
    expected = 2 * cider - 3 * contrastive_losses
    torch.testing.assert_close(objective.compute_reward(batch, batch.targets), expected)


@pytest.mark.parametrize(("model_name", "temperature"), [("rfnet", 1), ("da", 1), ("da", 0.7)])
def test_compute_policy_loss_uses_the_sampling_distribution(
    data, batch, monkeypatch, model_name, temperature
):
    """With dropout on, the loss must use exactly the probabilities that drew each token.

    That includes the END tokens of samples that have the maximum length.
    """
    model = create_network(data, model_name, dropout=0.5).train()
    objective = SelfCriticalObjective(model, data, RLSettings(temperature=temperature))
    sampled_logits = []

    def record_and_draw(logits):
        sampled_logits.append(logits)
        return draw_tokens(logits)

    patch_imported_function(monkeypatch, draw_tokens, record_and_draw)
    memory = model.encode(batch.features)
    rollout = sample_captions(model, memory, 50, data.corpus.step_count, temperature)
    assert (rollout.tokens[..., data.corpus.max_words] == END).any()

    advantage = torch.randn(4, 50)
    expected = 0
    for logits, tokens in zip(sampled_logits, rollout.tokens.unbind(-1), strict=True):
        log_probs = logits.log_softmax(-1).gather(1, tokens[tokens != PAD][:, None])[:, 0]
        expected -= (advantage[tokens != PAD] * log_probs).sum() / (4 * 50)
    loss = objective.compute_policy_loss(rollout, advantage, batch)
    torch.testing.assert_close(loss, expected)
    loss.backward()
    assert model.vocabulary.bias.grad[END] != 0
    assert not model.vocabulary.bias.grad[:END].any()


def test_rl_loss_is_zero_when_samples_equal_the_greedy_caption(data, batch):
    model = create_network(data, "rfnet", dropout=0).train()
    with torch.no_grad():
        model.vocabulary.bias[FIRST_WORD + 3] += 1000
    losses = SelfCriticalObjective(model, data, RLSettings()).compute_losses(batch)
    assert losses["loss"] == 0  # which also shows that RL has no auxiliary loss
    torch.testing.assert_close(losses["reward"], losses["greedy_reward"])


def test_rl_baseline_others_is_the_mean_reward_of_the_other_samples(data, batch):
    settings = RLSettings(baseline="others", captions_per_image=3)
    objective = SelfCriticalObjective(create_network(data, "da"), data, settings)
    advantages = []
    objective.compute_reward = lambda batch, tokens: torch.tensor([[1.0, 2, 6]]).expand(4, -1)
    objective.compute_policy_loss = lambda rollout, advantage, batch: advantages.append(advantage)
    assert objective.compute_losses(batch)["reward"] == 3
    assert advantages[0].tolist() == [[1 - 4, 2 - 3.5, 6 - 1.5]] * 4


@pytest.mark.parametrize("model_name", ["rfnet", "da", "updown", "reviewnet", "soft_attention"])
def test_prepare_changes_no_output_or_gradient(model_name):
    model = factories.create_network(model_name)
    features = factories.create_features(3, True)

    def compute_outputs_and_gradients(features):
        outputs = run_teacher_forcing(model, model.encode(features), factories.TARGETS)
        parameters = list(model.parameters())
        return outputs, torch.autograd.grad(outputs.sum(), parameters, materialize_grads=True)

    actual = compute_outputs_and_gradients(model.prepare(features))
    torch.testing.assert_close(actual, compute_outputs_and_gradients(features))


@pytest.mark.parametrize("model_name", ["rfnet", "da"])
def test_static_shapes_give_the_same_losses_and_captions(data, batch, monkeypatch, model_name):
    xe = factories.create_objective(data, model_name, "xe")
    rl = factories.create_objective(data, model_name, "rl")
    model = xe.network
    advantage = torch.randn(4, 3)
    tokens = sample_captions(model, model.encode(batch.features), 3, data.corpus.step_count).tokens

    def compute_results():
        memory = model.encode(batch.features)
        rollout = Rollout(tokens, run_teacher_forcing(model, memory, tokens))
        xe_loss = xe.compute_losses(batch)["loss"]
        rl_loss = rl.compute_policy_loss(rollout, advantage, batch)
        return {
            "xe_loss": xe_loss,
            "rl_loss": rl_loss,
            "gradients": torch.autograd.grad(xe_loss + rl_loss, list(model.parameters())),
            "greedy": rl.decode_baseline(batch.features),
            "beam": beam_search(model, memory, beam_size=3, step_count=7),
        }

    expected = compute_results()
    force_static_shapes(monkeypatch)
    torch.testing.assert_close(compute_results(), expected)


def move_attributes_to_meta(instance):
    for name, value in vars(instance).items():
        if isinstance(value, list):
            setattr(instance, name, [tensor.to("meta") for tensor in value])
        elif isinstance(value, torch.Tensor):
            setattr(instance, name, value.to("meta"))


@pytest.mark.parametrize("model_name", ["rfnet", "da", "updown", "soft_attention"])
def test_losses_and_decoders_have_no_host_sync_off_the_cpu(data, batch, model_name):
    """Meta tensors have no values, so a host read or a data-dependent shape raises."""
    xe = factories.create_objective(data, model_name, "xe")
    rl = factories.create_objective(data, model_name, "rl")
    model = rl.network = xe.network.to("meta")
    rl._retrieval.to("meta")
    move_attributes_to_meta(rl._reward_cider)
    xe.sampling_probability = 0.2
    features = {
        name: Features(each.pooled.to("meta"), each.regions.to("meta"))
        for name, each in batch.features.items()
    }
    meta_batch = Batch(batch.rows.to("meta"), features, batch.targets.to("meta"))
    for objective in (xe, rl):
        objective.compute_losses(meta_batch)["loss"].backward()
    assert all(parameter.grad.is_meta for parameter in model.parameters())
    for settings in (DecodeSettings(beam=3), DecodeSettings(consensus=5)):
        assert decode_features(model, features, 7, settings).shape == (4, 7)


def test_retrieval_validate_counts_ties_as_misses(data):
    model = create_network(data, "retrieval")
    torch.nn.init.zeros_(model.image_projection.weight)
    recall = RetrievalObjective(model, data, RetrievalTrainSettings()).validate()
    assert recall == pytest.approx(100 / 3)  # all 8 images tie, so only recall at 10 is nonzero
