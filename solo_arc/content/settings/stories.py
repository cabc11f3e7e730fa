"""Gathering the cases, sites, people and factions that a setting's plots are cast from."""

from functools import cache
from typing import Any

from solo_arc import filesystem
from solo_arc.content.settings.story_schema import Stories
from solo_arc.content.yaml_document import Document

BASE = "base"


@cache
def bundled_stories(name: str) -> Stories:
    """All the files in a bundled setting's folder of stories, as one."""
    files = filesystem.yaml_files(filesystem.bundled("data", "stories", name)).values()
    parts = [Document.read(path).validate(Stories) for path in sorted(files)]
    sections: dict[str, Any] = {
        section: {key: entry for part in parts for key, entry in getattr(part, section).items()}
        for section in Stories.model_fields
    }
    return Stories.model_construct(**sections)
