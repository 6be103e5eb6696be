"""Writes a copy of a scenario to edit, with its JSON Schema beside it."""

import json
import re
from pathlib import Path

from bourgade.core.errors import BourgadeError
from bourgade.core.files import write_file
from bourgade.scenario.dialects import dialect_of
from bourgade.scenario.reading import review_file
from bourgade.scenario.sources import PATH_LENGTH, built_in_name, read_source
from bourgade.schema.json_schema import with_short_forms
from bourgade.schema.problems import _, plain


def write_copy(source: str, target: Path, *, overwrite: bool = False) -> Path:
    """Write the copy, and give the path of its schema. A file is replaced only if asked."""
    report = review_file(read_source(source))
    dialect = dialect_of(report.document(plain(source, PATH_LENGTH)))
    version = f"-{dialect.format}" if dialect.format > 1 else ""
    schema = target.parent / f"bourgade-{dialect.rules}{version}.schema.json"
    lines = [f"#:schema ./{schema.name}"]
    if built_in_name(source):
        lines += ["# " + _('Edit this file, then run "bourgade check" on it.'), "#"]
    lines.append(re.sub(r"\A#:schema.*\n", "", report.text))
    name = plain(str(target), PATH_LENGTH)
    if target.is_dir():
        raise BourgadeError(_("{path} is a folder, not a scenario file.").format(path=name))
    try:
        write_file(target, "\n".join(lines), overwrite=overwrite)
        if overwrite or not schema.exists():
            shape = with_short_forms(dialect.schema) if version else dialect.schema
            write_file(schema, json.dumps(shape, indent=2) + "\n", overwrite=overwrite)
    except FileExistsError:
        message = _("{path} already exists. Choose another name, or add --force to replace it.")
        raise BourgadeError(message.format(path=name)) from None
    except OSError as error:
        message = _("{path} cannot be written: {reason}.")
        raise BourgadeError(message.format(path=name, reason=error.strerror)) from None
    return schema
