"""RFNet against a transcription of its equations that processes one vector at a time.

The reference functions use the paper's symbols as variable names.
"""

import pytest
import torch

from benchmarks import workloads
from captionlab.data.vocabulary import FIRST_WORD, START
from captionlab.decoding.unroll import run_teacher_forcing
from captionlab.features.types import Features
from captionlab.layers.multilabel_margin import compute_multilabel_margin_loss
from captionlab.models.rfnet import RFNet, RFNetSettings
from tests.helpers import factories
from tests.helpers.factories import TARGETS


def apply_lstm(T, bias, H, z, c):
    i, f, o, g = (T @ torch.cat([H, z]) + bias).chunk(4)  # Eq. 1
    c = torch.sigmoid(f) * c + torch.sigmoid(i) * torch.tanh(g)  # Eq. 2
    return torch.sigmoid(o) * torch.tanh(c), c  # Eq. 3


def compute_context(W_a, bias, scorer, A, h):
    W_h, w = scorer.query.weight, scorer.score.weight[0]
    e = [w @ torch.tanh(W_a @ a + bias + W_h @ h) for a in A]
    return sum(torch.exp(e_i) / sum(map(torch.exp, e)) * a for e_i, a in zip(e, A, strict=True))


def compute_step_context(attention, t, A, h):
    step_count = len(attention.scores)
    W_a, bias = attention.key.weight.chunk(step_count)[t], attention.key.bias.chunk(step_count)[t]
    return compute_context(W_a, bias, attention.scores[t], A, h)


def run_fusion(model, image):
    """Return all sets of thought vectors, those that the decoder attends to, and its h and c."""
    settings = model.settings
    one, two = model.stage_one, model.stage_two
    image = [image[name] for name in model.encoders]
    M = len(image)
    A = [list(f.regions[0]) for f in image]
    h = [one.initial[m].weight @ f.pooled[0] for m, f in enumerate(image)]  # Eq. 7
    c = list(h)
    B = [[] for _ in range(M)]
    for t in range(settings.stage_one_steps):
        previous = list(h)
        for m in range(M):
            H = torch.cat(previous) if settings.interactions else previous[m]  # Eq. 9
            shared = one.state_gates[t]
            T = torch.cat([shared.weight.chunk(M)[m], one.context_gates[t][m].weight], 1)
            z = compute_step_context(one.attention[m], t, A[m], h[m])
            h[m], c[m] = apply_lstm(T, shared.bias.chunk(M)[m], H, z, c[m])  # Eq. 8
            B[m].append(h[m])  # Eq. 10

    h, c = sum(h) / M, sum(c) / M  # Eq. 11
    C = []
    sets = B
    if not settings.stage_one_steps:  # "the global representations are concatenated"
        W = torch.cat([layer.weight for layer in one.initial], 1) / M
        h = c = W @ torch.cat([f.pooled[0] for f in image])
        sets = A
    for t in range(settings.stage_two_steps):
        z = torch.cat(
            [compute_step_context(two.attention[m], t, sets[m], h) for m in range(M)]
        )  # Eq. 12
        h, c = apply_lstm(two.gates[t].weight, two.gates[t].bias, h, z, c)  # Eq. 13
        C.append(h)  # Eq. 14
    return [V for V in (*B, C) if V], [C] if C else sets, h, c


def predict_with_rfnet(model, image, caption):
    _, attended, h, c = run_fusion(model, image)
    for y in [START, *caption[:-1]]:
        H = torch.cat([model.embedding.weight[y], h])  # Eq. 16
        z = [
            compute_step_context(f, 0, V, h)
            for f, V in zip(model.decoder_attention, attended, strict=True)
        ]
        h, c = apply_lstm(model.gates.weight, model.gates.bias, H, torch.cat(z), c)  # Eq. 15
        yield torch.softmax(model.vocabulary.weight @ h + model.vocabulary.bias, 0)


def compute_discriminative_loss(layer, V, caption):
    s = (layer.weight @ torch.stack(V, 1) + layer.bias[:, None]).max(1).values  # Eq. 17
    frequent = range(len(s))
    W = {y - FIRST_WORD for y in caption} & set(frequent)
    return sum(max(0, 1 - (s[j] - s[i])) for j in W for i in frequent if i not in W)  # Eq. 18


VARIANTS = pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("rfnet", {}),
        ("rfnet", {"stage_one_steps": 0}),
        ("rfnet", {"stage_two_steps": 0}),
        ("rfnet", {"interactions": False}),
        ("reviewnet", {"frequent_words": 5}),
        ("soft_attention", {}),
    ],
)


@VARIANTS
@pytest.mark.parametrize("is_padded", [False, True])
def test_step_matches_the_equations(name, settings, is_padded):
    factories.assert_matches_reference(predict_with_rfnet, name, is_padded, **settings)


@VARIANTS
def test_every_parameter_gets_a_gradient(name, settings):
    model = factories.create_network(name, **settings)
    memory = model.encode(factories.create_features(3))
    logits = model.logits(run_teacher_forcing(model, memory, TARGETS))
    (logits.square().sum() + model.auxiliary_loss(memory, TARGETS)).backward()
    assert [key for key, parameter in model.named_parameters() if parameter.grad is None] == []


@VARIANTS
@torch.no_grad()
def test_auxiliary_loss_matches_the_equations(name, settings):
    model = factories.create_network(name, discriminative_weight=7, **settings)
    features = factories.create_features(3)
    per_caption = []
    for image in range(3):
        thoughts, *_ = run_fusion(model, factories.select_image(features, image))
        for caption in TARGETS[image].tolist():
            sets = zip(model.word_scores, thoughts, strict=True)
            total = sum(compute_discriminative_loss(layer, V, caption) for layer, V in sets)
            # Eq. 19, with λ = 7 and 5 frequent words. Soft attention has no thought vectors.
            per_caption.append(7 / len(thoughts) * total / 5 if thoughts else 0)
    actual = model.auxiliary_loss(model.encode(features), TARGETS)
    assert float(actual) == pytest.approx(float(sum(per_caption) / len(per_caption)))


@pytest.mark.parametrize("seed", range(5))
def test_compute_multilabel_margin_loss_matches_the_sum_over_all_pairs(seed):
    torch.manual_seed(seed)
    scores = (2 * torch.randn(3, 30, dtype=torch.double)).requires_grad_()
    words = torch.randint(-4, 40, (3, 2, 12))
    is_label = (words[..., None] == torch.arange(30)).any(2)
    margins = (1 - scores[:, None, :, None] + scores[:, None, None, :]).relu()
    expected = (margins * (is_label[..., None] & ~is_label[..., None, :])).sum((2, 3))
    actual = compute_multilabel_margin_loss(scores, words)
    torch.testing.assert_close(actual, expected)
    torch.testing.assert_close(
        torch.autograd.grad(actual.sum(), scores), torch.autograd.grad(expected.sum(), scores)
    )


@pytest.mark.parametrize("name", ["rfnet", "da"])
def test_feature_length_normalizes_the_input_features(name):
    model = factories.create_network(name, feature_length=3)
    reference = factories.create_network(name)
    reference.load_state_dict(model.state_dict())
    features = factories.create_features(3, True)

    def normalize(vectors):
        return 3 * vectors / vectors.norm(dim=-1, keepdim=True)

    normalized = {
        encoder: Features(normalize(each.pooled), normalize(each.regions), each.mask)
        for encoder, each in features.items()
    }
    torch.testing.assert_close(
        run_teacher_forcing(model, model.encode(model.prepare(features)), TARGETS),
        run_teacher_forcing(reference, reference.encode(normalized), TARGETS),
    )


def test_rfnet_has_489_million_parameters_at_the_released_shapes():
    shapes = workloads.RFNET.shapes
    with torch.device("meta"):
        model = RFNet(RFNetSettings(), shapes, FIRST_WORD + 9487)
    assert round(sum(parameter.numel() for parameter in model.parameters()) / 1e6) == 489
