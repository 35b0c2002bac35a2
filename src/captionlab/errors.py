"""The exception for errors that the user can fix, and helpers that format its messages."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

_MIN_SIMILARITY = 0.75  # The difflib ratio from which a name counts as a misspelling of another.


class UserError(Exception):
    """Invalid input or configuration. The command line prints the message without a traceback."""


def format_unknown_name(kind: str, name: str, known_names: Iterable[str]) -> str:
    """Return the message for a `name` that is not among the `known_names` of its `kind`."""
    return format_unknown_names(kind, [name], known_names)


def format_unknown_names(kind: str, names: Iterable[str], known_names: Iterable[str]) -> str:
    """Return one message with each of `names`, its closest match if any, and all `known_names`."""
    accepted = sorted(known_names)
    by_lowercase = {name.lower(): name for name in accepted}
    sentences = []
    for name in names:
        matches = get_close_matches(name.lower(), by_lowercase, n=1, cutoff=_MIN_SIMILARITY)
        ending = f"; did you mean '{by_lowercase[matches[0]]}'?" if matches else "."
        sentences.append(f"unknown {kind} '{name}'{ending}")
    return f"{' '.join(sentences)} Accepted: {', '.join(accepted) or 'none'}"


def format_truncated_list(
    items: Sequence[object], max_items: int = 10, separator: str = ", "
) -> str:
    """Join the first `max_items` of `items` and count the others, as in "a, b and 3 more"."""
    text = separator.join(map(str, items[:max_items]))
    if len(items) > max_items:
        text += f" and {len(items) - max_items} more"
    return text


def format_single_line(error: Exception) -> str:
    """Return the message of `error` with each run of white space replaced by one space."""
    return " ".join(str(error).split())


def require_format_version(path: object, version: object, max_version: int) -> None:
    """Raise UserError unless `version`, read from the file at `path`, is 1 to `max_version`."""
    if version not in range(1, max_version + 1):
        raise UserError(
            f"{path} has format version {version}, and this captionlab reads up to version "
            f"{max_version}. Upgrade captionlab."
        )
