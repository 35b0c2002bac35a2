"""The base class of all typed settings, and their parsing."""

from typing import Any, get_origin

from pydantic import (
    BaseModel,
    ConfigDict,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from captionlab.errors import UserError, format_unknown_names


class Settings(BaseModel):
    """Immutable settings that reject unknown keys, NaN, infinity and booleans used as numbers."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _validate_keys(cls, raw: Any) -> Any:
        if not isinstance(raw, dict):
            return raw
        if unknown_keys := [str(key) for key in raw if key not in cls.model_fields]:
            message = format_unknown_names("setting", unknown_keys, cls.model_fields)
            raise ValueError(f"{message}. Found: {', '.join(map(str, raw))}")
        return {
            key: _get_empty_value(cls.model_fields[key].annotation) if value is None else value
            for key, value in raw.items()
        }

    @field_validator("*", mode="wrap")
    @classmethod
    def _reject_boolean_as_number(cls, raw: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        value = validate(raw)
        if isinstance(raw, bool) and not isinstance(value, bool):
            raise ValueError(f"expected a number, found {str(raw).lower()}")
        return value


def _get_empty_value(annotation: Any) -> Any:
    """Return the value for null, which YAML gives for a section that is all commented out."""
    container = get_origin(annotation)
    if container in (dict, list):
        return container()
    return {} if isinstance(annotation, type) and issubclass(annotation, Settings) else None


def parse_settings[AnySettings: Settings](
    settings_type: type[AnySettings], raw: Any, *key_path: str
) -> AnySettings:
    """Validate `raw` as `settings_type`.

    Raise a `UserError` that lists each invalid key, prefixed with `key_path`.
    """
    try:
        return settings_type.model_validate(raw)
    except ValidationError as error:
        messages = []
        for details in error.errors():
            key = ".".join(map(str, (*key_path, *details["loc"])))
            message = details["msg"].removeprefix("Value error, ")
            messages.append(f"{key}: {message}" if key else message)
        raise UserError("; ".join(messages)) from error
