"""Region features from a pretrained detector's boxes, pooled over a backbone's feature map."""

import math

import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor, nn

from captionlab.errors import UserError
from captionlab.features.backbones import load_pretrained_strict
from captionlab.features.settings import DetectorSettings
from captionlab.features.weights import resolve_transformers_commit

_NMS_IOU_THRESHOLD = 0.7
_MAX_ASPECT_RATIO = 1333 / 800  # The longer side's limit over `size`, as in DETR's training.


class Detector(nn.Module):
    """A pretrained object detector that returns `settings.boxes` boxes for each image."""

    def __init__(self, settings: DetectorSettings) -> None:
        from transformers import AutoImageProcessor, AutoModelForObjectDetection

        super().__init__()
        self.settings = settings
        self.revision = resolve_transformers_commit(settings.model, settings.revision)
        self.network = load_pretrained_strict(
            AutoModelForObjectDetection, settings.model, self.revision
        )
        self._processor = AutoImageProcessor.from_pretrained(
            settings.model, revision=self.revision, trust_remote_code=False
        )

    def preprocess(self, image: Image.Image) -> Tensor:
        """Resize and normalize `image` to [1, 3, height, width], keeping its aspect ratio."""
        shortest_edge = self.settings.size
        # The processor would round a very thin image's shorter side down to 0 pixels.
        min_side = math.ceil(max(image.size) / shortest_edge)
        if min(image.size) < min_side:
            image = image.resize((max(image.width, min_side), max(image.height, min_side)))
        size = {
            "shortest_edge": shortest_edge,
            "longest_edge": round(shortest_edge * _MAX_ASPECT_RATIO),
        }
        return self._processor(image, size=size, return_tensors="pt")["pixel_values"]

    def forward(self, pixels: Tensor) -> Tensor:
        """Return the boxes [boxes, 4] of one image, as fractions of its sides.

        They are sorted by confidence, with those that non-maximum suppression rejects last.
        Images are not batched, because padding would make their boxes depend on each other.
        """
        from torchvision.ops import nms

        output = self.network(pixels.to(self.network.device))
        [detections] = self._processor.post_process_object_detection(output, threshold=-1)
        boxes = detections["boxes"].clamp(0, 1)
        scores = detections["scores"]
        if len(boxes) < self.settings.boxes:
            raise UserError(
                f"{self.settings.model} gives at most {len(boxes)} boxes, "
                f"but the detector has `boxes: {self.settings.boxes}`"
            )
        # Scores are at most 1, so adding 1 ranks the retained boxes above all suppressed ones.
        scores[nms(boxes, scores, _NMS_IOU_THRESHOLD)] += 1
        return boxes[scores.topk(self.settings.boxes).indices]


def pool_boxes(feature_map: Tensor, boxes: Tensor) -> Tensor:
    """Average `feature_map` under each box, weighting each cell by its area inside the box.

    Args:
        feature_map: [images, channels, side, side].
        boxes: [images, boxes, 4]: left, top, right and bottom, as fractions of the image's sides.

    Returns:
        Region vectors [images, boxes, channels].
    """
    side = feature_map.shape[-1]
    cell_starts = torch.arange(side, device=boxes.device) / side
    cell_ends = cell_starts + 1 / side
    box_starts = boxes[..., :2, None]
    box_ends = boxes[..., 2:, None]
    # [images, boxes, 2, side]: the length of each column, and each row, inside the box.
    overlaps = (box_ends.minimum(cell_ends) - box_starts.maximum(cell_starts)).relu()
    column_overlaps, row_overlaps = overlaps.unbind(-2)
    areas = (row_overlaps[..., None] * column_overlaps[..., None, :]).flatten(2)
    return F.normalize(areas, p=1, dim=-1) @ feature_map.flatten(2).mT
