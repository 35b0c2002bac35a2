"""RFNet's augmentation: the whole image and four corner crops, each also mirrored."""

from PIL import Image, ImageOps

VIEW_COUNT = 10
_CROP_FRACTION = 0.9


def create_view(image: Image.Image, view_index: int) -> Image.Image:
    """Return view `view_index` of `image`.

    View 0 is the whole image. Views 1 to 4 are its top-left, top-right, bottom-left and
    bottom-right crops. Views 5 to 9 are the mirror images of views 0 to 4.
    """
    is_mirrored, crop_index = divmod(view_index, VIEW_COUNT // 2)
    if crop_index > 0:
        width = round(image.width * _CROP_FRACTION)
        height = round(image.height * _CROP_FRACTION)
        is_bottom, is_right = divmod(crop_index - 1, 2)
        left = image.width - width if is_right else 0
        top = image.height - height if is_bottom else 0
        image = image.crop((left, top, left + width, top + height))
    return ImageOps.mirror(image) if is_mirrored else image
