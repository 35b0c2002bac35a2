import logging

from captionlab.logs import configure_logging


def test_configure_logging_prints_each_message_once_as_plain_text(capsys):
    configure_logging()
    configure_logging()
    logger = logging.getLogger("captionlab.example")
    logger.debug("hidden")
    logger.info("%d images", 3)
    logger.warning("slow")
    assert capsys.readouterr() == ("", "3 images\nslow\n")
