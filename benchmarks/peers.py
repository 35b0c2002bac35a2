"""The peers' implementation of the step cases: calls a checkout's code as its own scripts do.

The RFNet peer is cswhjiang/Recurrent_Fusion_Network. The toolkit peer is
ruotianluo/ImageCaptioning.pytorch, with its `cider` submodule. Each changes global state and writes
files, so run it in a separate process and an empty working directory.
"""

import pickle
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import cycle, islice
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from benchmarks.steps import REWARD_SAMPLE_COUNT, Step
from benchmarks.workloads import (
    BATCH_COUNT,
    COCO_TRAINING_IMAGES,
    DA,
    MAX_WORDS,
    RFNET,
    WORD_COUNT,
    Workload,
    create_candidates,
    create_coco_sized_corpus,
)
from captionlab.data.vocabulary import FIRST_WORD
from captionlab.devices import get_default_device

RFNET_MODEL_FILE = "misc/RecurrentFusionModel.py"
_FREQUENCY_FILE_STEM = "coco-train-idxs"  # both peers read document frequencies from this file
_VOCABULARY = {str(label): f"w{label}" for label in range(1, WORD_COUNT + 1)}
_DISCRIMINATIVE_WEIGHT = 10  # RFNet's λ


class _PeerBatch(NamedTuple):
    rows: Tensor
    labels: Tensor  # [images, captions, words + 2], where 0 is start, end and padding
    masks: Tensor
    references: list[np.ndarray]


def build_rfnet_steps(checkout: Path, task: str) -> Iterator[Step]:
    """Return the variants of the RFNet peer's step for `task`: "xe", "scst" or "beam"."""
    sys.path[:0] = [str(checkout), str(checkout / "cider")]
    options = _parse_options("opts", "--feature_type", "feat_array", "--drop_prob_lm", "0.3")
    options.use_cuda = int(torch.cuda.is_available())
    options.use_label_smoothing = 1
    # Its beam search reads scalars with `.data[0]`, which PyTorch no longer supports.
    source = (checkout / RFNET_MODEL_FILE).read_text().replace(".data[0]", ".item()")
    module = ModuleType("peer")
    exec(source, module.__dict__)
    model = module.RecurrentFusionModel(options).to(get_default_device())
    criteria = import_module("misc.utils")

    features = RFNET.create_features(RFNET.batch_size, get_default_device()).values()
    # Its data loader repeats the features of an image for each caption.
    repeat_count = 1 if task == "beam" else RFNET.captions_per_image
    pooled = [each.pooled.repeat_interleave(repeat_count, 0) for each in features]
    grids = [each.regions.repeat_interleave(repeat_count, 0) for each in features]
    if task == "beam":
        beam_options = {"beam_size": RFNET.beam_size}
        return _iter_decoding_variants(model, lambda: model.sample(pooled, grids, beam_options))
    batches = _cycle_batches(RFNET)

    def get_frequent_words(labels: Tensor) -> Tensor:
        words = (labels - 1).masked_fill(labels > options.top_words_count, -1)
        sorted_words = words.flatten(0, 1).sort(descending=True).values
        return F.pad(sorted_words, (0, options.top_words_count - sorted_words.shape[1]), value=-1)

    def compute_xe_loss() -> Tensor:
        _, labels, masks, _ = next(batches)
        log_probs, word_scores = model(pooled, grids, labels.flatten(0, 1))
        return criteria.ReviewNetEnsembleCriterion(options)(
            log_probs,
            labels.flatten(0, 1)[:, 1:],
            masks.flatten(0, 1)[:, 1:],
            word_scores,
            get_frequent_words(labels),
            _DISCRIMINATIVE_WEIGHT,
        )

    def compute_scst_loss() -> Tensor:
        batch = next(batches)
        sampled = model.sample(pooled, grids, {"sample_max": 0})
        tokens, token_log_probs, log_probs, word_scores = sampled
        with torch.no_grad():  # replaces its `volatile=True`, which PyTorch now ignores
            rewards = import_module("get_rewards").get_self_critical_reward_feat_array(
                _VOCABULARY, model, pooled, grids, {"gts": batch.references}, tokens, options
            )
        return criteria.ReviewNetRewardCriterion(options)(
            token_log_probs,
            tokens,
            torch.from_numpy(rewards).to(token_log_probs),
            log_probs,
            options.entropy_reg,
            word_scores,
            get_frequent_words(batch.labels),
            _DISCRIMINATIVE_WEIGHT,
            token_log_probs.detach(),
            options,
        )

    _write_document_frequencies(RFNET, include_image_count=False)
    compute_loss = compute_xe_loss if task == "xe" else compute_scst_loss
    return _iter_training_variants(model, compute_loss, clip_value=1.0, weight_decay=1e-5)


def build_toolkit_steps(checkout: Path, task: str) -> Iterator[Step]:
    """Return the variants of the toolkit's step for `task`: "xe", "scst", "beam" or "reward"."""
    sys.path[:0] = [str(checkout), str(checkout / "cider")]
    options = _parse_options(
        "captioning.utils.opts", "--caption_model", "updown", "--train_sample_n", "1"
    )
    _write_document_frequencies(DA, include_image_count=True)
    rewards = import_module("captioning.utils.rewards")
    batches = _cycle_batches(DA)
    rewards.init_scorer(_FREQUENCY_FILE_STEM)
    if task == "reward":
        corpus = create_coco_sized_corpus()
        inputs = []
        for batch in islice(batches, BATCH_COUNT):
            candidates = create_candidates(corpus, batch.rows, REWARD_SAMPLE_COUNT + 1)
            labels = _convert_to_labels(candidates).to(get_default_device())
            inputs.append((labels[:, 0], batch.references, labels[:, 1:].flatten(0, 1), options))
        repeated_inputs = cycle(inputs)
        return iter([lambda: rewards.get_self_critical_reward(*next(repeated_inputs))])

    model = import_module("captioning.models").setup(options).to(get_default_device())
    [(pooled, regions, *_)] = DA.create_features(DA.batch_size, get_default_device()).values()
    if task == "beam":
        beam_options = {"beam_size": DA.beam_size, "sample_n": 1}
        return _iter_decoding_variants(
            model, lambda: model(pooled, regions, None, opt=beam_options, mode="sample")
        )
    loss_wrapper = import_module("captioning.modules.loss_wrapper").LossWrapper(model, options)

    def compute_loss() -> Tensor:
        _, labels, masks, references = next(batches)
        inputs = pooled, regions, labels, masks, None, references, torch.arange(DA.batch_size)
        return loss_wrapper(*inputs, task == "scst", False, False)["loss"]

    return _iter_training_variants(model, compute_loss, clip_value=0.1, weight_decay=0.0)


def _convert_to_labels(tokens: Tensor) -> Tensor:
    """Map tokens to the peers' labels, where words start at 1 and every special token is 0."""
    return (tokens[..., :MAX_WORDS].long() - FIRST_WORD + 1).clamp(min=0)


def _cycle_batches(workload: Workload) -> Iterator[_PeerBatch]:
    corpus = create_coco_sized_corpus()
    all_references = corpus.tokens.unflatten(0, (len(corpus.files), -1))
    batches = []
    for batch in workload.create_batches(corpus, torch.device("cpu")):
        labels = F.pad(_convert_to_labels(batch.targets), (1, 1)).to(get_default_device())
        masks = F.pad(labels[..., 1:-1] > 0, (2, 0), value=True).float()
        references = list(_convert_to_labels(all_references[batch.rows]).numpy())
        batches.append(_PeerBatch(batch.rows, labels, masks, references))
    return cycle(batches)


def _write_document_frequencies(workload: Workload, include_image_count: bool) -> None:
    """Write the frequencies of only the timed images. So small a table can only favor the peer."""
    counts: Counter[tuple[str, ...]] = Counter()
    for batch in islice(_cycle_batches(workload), BATCH_COUNT):
        for references in batch.references:
            counts.update(_collect_ngrams(references))
    table = defaultdict(int, counts)
    content: dict[Any, Any] = table
    if include_image_count:
        content = {"document_frequency": table, "ref_len": COCO_TRAINING_IMAGES}
    Path("data").mkdir(exist_ok=True)
    Path(f"data/{_FREQUENCY_FILE_STEM}.p").write_bytes(pickle.dumps(content))


def _collect_ngrams(references: np.ndarray) -> set[tuple[str, ...]]:
    """Return the 1- to 4-grams of `references` [captions, words], including the end label."""
    ngrams: set[tuple[str, ...]] = set()
    for labels in references:
        words = tuple(map(str, labels[: np.count_nonzero(labels) + 1]))
        for start in range(len(words)):
            ngrams.update(words[start : start + order] for order in range(1, 5))
    return ngrams


def _parse_options(module_name: str, *arguments: str) -> Any:
    sys.argv = ["peer", *arguments]
    options = import_module(module_name).parse_opt()
    options.vocab_size = WORD_COUNT
    options.vocab = _VOCABULARY
    options.seq_length = options.max_length = MAX_WORDS
    return options


def _iter_training_variants(
    model: nn.Module, compute_loss: Callable[[], Tensor], clip_value: float, weight_decay: float
) -> Iterator[Step]:
    """Yield the training step as released, and then with TF32 and fused Adam."""
    for is_tuned in (False, True):
        torch.set_float32_matmul_precision("high" if is_tuned else "highest")
        optimizer = torch.optim.Adam(
            model.parameters(), 5e-4, weight_decay=weight_decay, fused=is_tuned or None
        )

        def run_step(optimizer: torch.optim.Adam = optimizer) -> float:
            optimizer.zero_grad()
            loss = compute_loss()
            loss.backward()
            nn.utils.clip_grad_value_(model.parameters(), clip_value)
            optimizer.step()
            return loss.item()

        yield run_step
        optimizer.state.clear()


def _iter_decoding_variants(model: nn.Module, decode: Step) -> Iterator[Step]:
    """Yield `decode` in fp32, and on a GPU also with TF32."""
    model.eval()
    precisions = ("highest", "high") if torch.cuda.is_available() else ("highest",)
    for precision in precisions:
        torch.set_float32_matmul_precision(precision)
        yield torch.no_grad()(decode)
