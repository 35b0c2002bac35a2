"""DA, Up-Down and the retrieval model against unbatched transcriptions of their equations.

The reference functions use the paper's symbols as variable names.
"""

import pytest
import torch
from torch import cat, sigmoid, softmax, stack, tanh

from captionlab.data.vocabulary import END, PAD, START
from captionlab.decoding.attention import record_attention
from tests.helpers import factories
from tests.helpers.factories import TARGETS


def apply_linear(layer, x):
    return layer.weight @ x + layer.bias


def build_lstm_cell(size, *layers):
    """Return an `nn.LSTMCell` with the weights of `layers`, in PyTorch's gate order i, f, g, o."""

    def reorder_gates(rows):
        i, f, o, g = rows[: 4 * size].chunk(4)
        return cat([i, f, g, o])

    weights = reorder_gates(cat([layer.weight for layer in layers], 1))
    cell = torch.nn.LSTMCell(weights.shape[1] - size, size).double()
    cell.weight_ih.copy_(weights[:, :-size])
    cell.weight_hh.copy_(weights[:, -size:])
    cell.bias_ih.copy_(reorder_gates(layers[0].bias))
    cell.bias_hh.zero_()
    return cell


def compute_score(key, scorer, v, h):
    return scorer.score.weight[0] @ tanh(apply_linear(key, v) + scorer.query.weight @ h)


def embed_image(model, image):
    v0 = apply_linear(model.embed_global, image["first"].pooled[0]).relu()
    return v0, [apply_linear(model.embed_regions, v).relu() for v in image["second"].regions[0]]


def compute_attention(key, scorer, V, h):
    alpha = softmax(stack([compute_score(key, scorer, v, h) for v in V]), 0)  # Eqs. 4 and 5
    return alpha, sum(a * v for a, v in zip(alpha, V, strict=True))  # Eq. 6


def predict_without_deliberation(da, image, caption):
    size = da.settings.hidden_size
    v0, V = embed_image(da, image)
    lstm = build_lstm_cell(size, da.first_global_gates, da.first_gates)
    h = m = torch.zeros(size).double()
    for word in [START, *caption[:-1]]:
        w = da.embed_word.weight[word].relu()
        h, m = lstm(cat([v0, w]), (h, m))
        h_tilde = apply_linear(da.first_residual, cat([w, h]))
        _, v_hat = compute_attention(da.first_key, da.first_score, V, h_tilde)
        yield softmax(
            apply_linear(da.vocabulary, apply_linear(da.first_output, cat([h_tilde, v_hat]))), 0
        )


def predict_with_updown(model, image, caption):
    size = model.settings.hidden_size
    v0, V = embed_image(model, image)
    attention_lstm = build_lstm_cell(size, model.global_gates, model.attention_gates)
    language_lstm = build_lstm_cell(size, model.language_gates)
    h1 = m1 = h2 = m2 = torch.zeros(size).double()
    for word in [START, *caption[:-1]]:
        h1, m1 = attention_lstm(cat([v0, h2, model.embed_word.weight[word].relu()]), (h1, m1))
        _, v_hat = compute_attention(model.key, model.score, V, h1)
        h2, m2 = language_lstm(cat([v_hat, h1]), (h2, m2))
        yield softmax(apply_linear(model.vocabulary, h2), 0)


def predict_with_da(da, image, caption):
    return (p for p, _, _ in iter_da_steps(da, image, caption))


def iter_da_steps(da, image, caption):
    """Yield the word distribution and the attention weights of both layers, for each word."""
    size = da.settings.hidden_size
    lstm1 = build_lstm_cell(size, da.first_global_gates, da.first_gates)
    lstm2 = build_lstm_cell(size, da.second_global_gates, da.second_gates)
    W_g = cat([da.second_global_gates.weight, da.second_gates.weight], 1)[-size:]
    W_x, W_h = W_g[:, :-size], W_g[:, -size:]
    b_g = da.second_global_gates.bias[-size:]

    v0, V = embed_image(da, image)
    h1 = m1 = h2 = m2 = torch.zeros(size).double()
    for word in [START, *caption[:-1]]:
        w = da.embed_word.weight[word].relu()
        h1, m1 = lstm1(cat([v0, h2, w]), (h1, m1))  # Eq. 2
        h1_tilde = apply_linear(da.first_residual, cat([w, h1]))  # Eq. 3
        alpha1, v1_hat = compute_attention(da.first_key, da.first_score, V, h1_tilde)
        x2 = cat([v0, h1_tilde, v1_hat])  # Eq. 9
        g = sigmoid(W_x @ x2 + W_h @ h2 + b_g)  # Eq. 7
        h2, m2 = lstm2(x2, (h2, m2))
        s = g * tanh(m2)  # Eq. 8
        z2 = [compute_score(da.second_key, da.second_score, v, h2) for v in V]  # Eq. 10
        z_s = compute_score(da.sentinel_key, da.sentinel_score, s, h2)
        alpha2 = softmax(stack([*z2, z_s]), 0)  # Eq. 11
        v2_hat = sum(a * v for a, v in zip(alpha2, [*V, s], strict=True))  # Eq. 12
        h2_tilde = apply_linear(da.second_residual, cat([h1_tilde, h2, v2_hat]))  # Eq. 13
        yield softmax(apply_linear(da.vocabulary, h2_tilde), 0), alpha1, alpha2  # Eq. 14


@pytest.mark.parametrize("is_padded", [False, True])
def test_step_matches_the_equations(is_padded):
    factories.assert_matches_reference(predict_with_da, "da", is_padded)
    factories.assert_matches_reference(
        predict_without_deliberation, "da", is_padded, deliberation=False
    )
    factories.assert_matches_reference(predict_with_updown, "updown", is_padded)


@torch.no_grad()
def test_attention_returns_first_layer_and_sentinel_weights():
    model = factories.create_network("da")
    features = factories.create_features(3, True)
    attention = record_attention(model, features, TARGETS[:, 0])
    mask = features["second"].mask[0]
    steps = iter_da_steps(model, factories.select_image(features, 0), TARGETS[0, 0].tolist())
    for word, (_, alpha1, alpha2) in enumerate(steps):
        torch.testing.assert_close(attention.regions["second"][0, word, mask], alpha1)
        torch.testing.assert_close(attention.sentinel[0, word], alpha2[-1])


@torch.no_grad()
def test_compute_contrastive_losses_matches_the_equations():
    """Other captions of the same image are not negatives."""
    model = factories.create_network("retrieval")
    features = factories.create_features(3)

    def s(image, caption):
        words = caption[(caption != PAD) & (caption != END)]
        c0 = model.gru(model.embedding(words))[1][0]
        f_v = model.image_projection.weight @ features["first"].pooled[image]  # Eq. 16
        f_c = model.caption_projection.weight @ c0  # Eq. 17
        return f_v @ f_c / (f_v.norm() * f_c.norm())  # Eq. 18

    losses = model.compute_contrastive_losses(features, TARGETS)
    for image in range(3):
        others = [other for other in range(3) if other != image]
        for index, c in enumerate(TARGETS[image]):
            hardest_caption = max(s(image, negative) for negative in TARGETS[others, index])
            hardest_image = max(s(other, c) for other in others)
            expected = sum(  # Eq. 19
                max(0, 0.2 + negative - s(image, c))
                for negative in (hardest_caption, hardest_image)
            )
            assert losses[image, index].item() == pytest.approx(float(expected))


def test_compute_contrastive_losses_is_zero_for_a_single_image():
    model = factories.create_network("retrieval").train()
    loss = model.compute_contrastive_losses(factories.create_features(1), TARGETS[:1]).sum()
    loss.backward()
    assert loss == 0
    assert all(parameter.grad.isfinite().all() for parameter in model.parameters())
