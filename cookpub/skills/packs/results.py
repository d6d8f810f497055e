"""What Python callers get back."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from cookpub.result import Result


class SkillStatus(StrEnum):
    ACTIVE = "active"
    ARCHIVED = "archived"
    SUPERSEDED = "superseded"


class ArtifactType(StrEnum):
    DOCUMENT = "document"
    IMAGE = "image"
    SCRIPT = "script"
    TRANSCRIPT = "transcript"
    MANIFEST = "manifest"
    CHECKSUM = "checksum"
    REPORT = "report"
    CONTACT_SHEET = "contact_sheet"
    OTHER = "other"


class ChunkType(StrEnum):
    FRONTMATTER = "frontmatter"
    SECTION = "section"
    TRANSCRIPT = "transcript"


@dataclass(frozen=True)
class SkillManifest:
    skill_id: str
    display_name: str
    description: str
    status: SkillStatus
    source: str | None
    verification: str | None
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    checksums: str
    created_at: str | None
    updated_at: str | None


@dataclass(frozen=True)
class Skill:
    skill_id: str
    display_name: str
    description: str
    status: SkillStatus
    folder: Path
    # The folder, relative to the one that was scanned.
    source_path: str
    manifest: SkillManifest


@dataclass(frozen=True)
class SkillChunk:
    chunk_type: ChunkType
    heading: str | None
    content: str
    line_start: int
    line_end: int
    tokens_estimate: int


@dataclass(frozen=True)
class SkillArtifact:
    artifact_type: ArtifactType
    relative_path: str
    file_name: str
    mime_type: str | None
    size_bytes: int
    sha256_hash: str
    chunks: tuple[SkillChunk, ...]


class Problem(Result):
    # A pack whose manifest cannot be read goes by its folder's name.
    skill_id: str
    path: str
    message: str

    def __str__(self) -> str:
        return ": ".join(part for part in (self.skill_id, self.path, self.message) if part)


class Verification(Result):
    skill_id: str
    artifacts: tuple[SkillArtifact, ...] = ()
    verified: tuple[str, ...] = ()
    uncovered: tuple[str, ...] = ()
    checksum_failures: tuple[Problem, ...] = ()
    errors: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()

    @property
    def ok(self) -> bool:
        return not self.checksum_failures and not self.errors

    def as_json(self) -> dict[str, Any]:
        counted = {"artifacts": len(self.artifacts), "ok": self.ok}
        return Result.as_json(replace(self, artifacts=())) | counted


class ImportSummary(Result):
    found: int
    indexed: int
    skipped: int
    artifacts: int
    chunks: int
    checksum_failures: tuple[Problem, ...]
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]

    @property
    def ok(self) -> bool:
        return not self.checksum_failures and not self.errors


class SearchResult(Result):
    skill_id: str
    display_name: str
    status: SkillStatus
    path: str
    chunk_type: ChunkType
    heading: str | None
    line_start: int
    line_end: int
    snippet: str
    content: str
