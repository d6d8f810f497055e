"""Teaching a recipe what its words mean."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cookpub.editing.validation import save
from cookpub.errors import Code, CookpubError
from cookpub.foods.allergen_names import allergen_name
from cookpub.foods.catalogue import Foods
from cookpub.language.folding import tidy
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry, open_document
from cookpub.recipes.cookbook import Cookbook, Recipe
from cookpub.recipes.facts.contents import Contents
from cookpub.recipes.reader import find_words, read_plain_line
from cookpub.recipes.teachings import TAUGHT, Spot, Teachings, same_words, with_teachings
from cookpub.recipes.values import Ingredient
from cookpub.store.change import Change
from cookpub.store.document import Document

_LONGEST = 400
_MOST_LINES = 200
_AS = {"contains": "containing", "may": "perhaps containing"}
_PLAIN = 'Write an amount and a food, such as "500 g brambor".'


class RecipeLesson(NamedTuple):
    slug: str
    means: Sequence[tuple[str, str]] = ()
    also: Sequence[str] = ()
    forget: Sequence[str] = ()


class RecipeTaught(NamedTuple):
    summary: list[str]
    # Sentences on the allergens, or the meat, that it takes away.
    cleared: list[str]
    replaces: bool


def teach_recipe(change: Change, lesson: RecipeLesson, foods: Foods) -> RecipeTaught:
    entry = Entry.of(open_document(change, lesson.slug))
    if entry.type != layout.RECIPE:
        raise CookpubError(
            "wrong_type", f"{entry.slug} is a tea, and only a recipe has ingredients to teach."
        )
    if len(lesson.means) + len(lesson.also) > _MOST_LINES:
        raise CookpubError("too_large", f"One teaching takes at most {_MOST_LINES} lines.")
    _require_room(entry.document)
    allergens = _allergens(change, entry, foods)
    teacher = _Teacher(entry, Cookbook.within(change, foods))
    teacher.require_sure([*filter(str.strip, (line for _, line in lesson.means)), *lesson.also])
    for words in lesson.forget:
        teacher.forget(words)
    for spot, lines in teacher.by_spot(lesson.means).items():
        teacher.set_meaning(spot, lines)
    for line in lesson.also:
        teacher.add_need(line)
    taught = save(change, with_teachings(entry.document, teacher.teachings), entry.document)
    teacher.require_each_in_its_place(taught)
    left = _allergens(change, taught, foods)
    cleared = [
        f"{entry.slug} would no longer be marked as {_AS[level]} {name}."
        for name, level in allergens.items()
        if left.get(name) not in (level, "contains")
    ]
    return RecipeTaught(teacher.summary, cleared, teacher.replaces)


def _allergens(change: Change, entry: Entry, foods: Foods) -> dict[str, str]:
    """By name, with their levels. Meat matters to a diet as they do to an allergy."""
    cookbook = Cookbook.within(change, foods)
    contents = Contents(cookbook.holding(entry), cookbook)
    has_meat = any("meat" in food.words for each in contents.mentions for food in each.foods)
    found: dict[str, str] = {allergen_name(each.id, "en"): each.level for each in contents.allergens}
    return found | ({"meat": "contains"} if has_meat else {})


class _Teacher:
    def __init__(self, entry: Entry, cookbook: Cookbook) -> None:
        self._entry, self._cookbook = entry, cookbook
        self.teachings = Teachings.of(entry.document)
        self.summary: list[str] = []
        self.replaces = False
        self._in_force = self._applied(entry) - {""}

    def require_sure(self, lines: Iterable[str]) -> None:
        """It names every line that is not, so that one more try can mend them all."""
        if refusals := list(filter(None, map(self._refusal_of, dict.fromkeys(map(_one_line, lines))))):
            causes = " ".join(each.cause for each in refusals)
            raise CookpubError(refusals[0].code, causes, refusals[0].next_step)

    def forget(self, words: str) -> None:
        in_list, in_text, also = self.teachings
        known = [*in_list, *in_text, *also]
        wanted = same_words(words)
        meant = [each for each in known if same_words(each) == wanted]
        meant = meant or [each for each in known if wanted and wanted in same_words(each)]
        if len(set(meant)) != 1:
            held = f"It knows: {_quoted(meant or known)}." if known else "It has been taught nothing."
            problem = "is in several teachings of" if meant else "was not taught to"
            code: Code = "ambiguous" if meant else "no_match"
            raise CookpubError(code, f'"{words}" {problem} {self._entry.slug}.', held)
        in_list.pop(meant[0], None)
        in_text.pop(meant[0], None)
        also[:] = [line for line in also if line != meant[0]]
        self._in_force.discard(same_words(meant[0]))
        self.summary.append(f'{self._entry.slug}: forgot "{meant[0]}"')

    def by_spot(self, means: Iterable[tuple[str, str]]) -> dict[Spot, list[str]]:
        """A line of the list is taught whole, so the rest of it joins what a part of it means."""
        parts: dict[str, dict[Spot, list[str]]] = {}
        for words, line in means:
            spot = self._spot(words)
            parts.setdefault(spot.whole, {}).setdefault(spot, []).extend(filter(None, [_one_line(line)]))
        return dict(map(self._whole, parts.values()))

    def set_meaning(self, spot: Spot, lines: list[str]) -> None:
        meanings = self.teachings.in_list if spot.is_in_list else self.teachings.in_text
        words = next((each for each in meanings if same_words(each) == same_words(spot.whole)), spot.whole)
        if (earlier := meanings.get(words)) != lines:
            meanings[words] = lines
            self.replaces |= earlier is not None
            instead = "" if earlier is None else f", and no longer {_quoted(earlier)}"
            self.summary.append(f'{self._entry.slug}: "{words}" means {_quoted(lines)}{instead}')
        self._in_force.add(same_words(words))

    def add_need(self, typed: str) -> None:
        line = _one_line(typed)
        if same_words(line) not in map(same_words, self.teachings.also):
            self.teachings.also.append(line)
            self.summary.append(f'{self._entry.slug}: also needs "{line}"')

    def require_each_in_its_place(self, taught: Entry) -> None:
        if lost := sorted(self._in_force - self._applied(taught)):
            cause = f"In {taught.slug}, {_quoted(lost)} would overlap other words that are taught."
            raise CookpubError("ambiguous", cause, "Teach them as one, or forget the earlier teaching.")

    def _applied(self, entry: Entry) -> set[str]:
        return {same_words(each.words) for each in Recipe(entry, self._cookbook.foods).reading.taught}

    def _spot(self, words: str) -> Spot:
        slug = self._entry.slug
        spots = find_words(self._entry, _one_line(words))
        if not spots:
            cause = f'"{words}" is not in the text of {slug}.'
            next_step = f"Copy the words from `cookpub show {slug}`, or give what it lacks with --also."
            raise CookpubError("no_match", cause, next_step)
        if len(spots) > 1:
            cause = f'"{words}" is in {len(spots)} lines of {slug}: {_quoted(each.whole for each in spots)}.'
            raise CookpubError("ambiguous", cause, "Give the whole line that you mean.")
        return spots[0]

    def _whole(self, parts: dict[Spot, list[str]]) -> tuple[Spot, list[str]]:
        (spot, lines), *others = sorted(parts.items(), key=lambda each: len(each[0].before))
        if not (spot.before or spot.after or others):
            return spot, lines
        # From the left, each part takes the place of its words.
        text, done = "", 0
        for part, own in [(spot, lines), *others]:
            text += spot.whole[done : len(part.before)] + ", ".join(own)
            done = len(part.whole) - len(part.after)
        joined = tidy(text + spot.whole[done:]).strip(" ,")
        taught = [each for own in parts.values() for line in own for each in self._read(line)]
        found = self._read(joined) if joined else []
        if _are_all_in(taught, found) and not any(map(_is_unsure, found)):
            return spot, [joined] if joined else []
        cause = f'In {self._entry.slug}, those words are only a part of "{spot.whole}".'
        raise CookpubError(
            "unsure", cause, "Give all of that as the words, and all that it means as the line."
        )

    def _read(self, line: str) -> list[Ingredient]:
        return read_plain_line(line, self._cookbook.foods, self._entry.language)

    def _refusal_of(self, line: str) -> CookpubError | None:
        found = self._read(line)
        for each in found:
            if each.sub_recipe and not self._cookbook.get(self._cookbook.slug_of(each.sub_recipe) or ""):
                return CookpubError("missing", f'"{line}" links to a recipe that is not in the notebook.')
        if unsure := next(filter(_is_unsure, found), None):
            return _refusal(line, unsure)
        is_named = any(each.name for each in found)
        return None if is_named else CookpubError("unsure", f'"{line}" names no food.', _PLAIN)


def _is_unsure(line: Ingredient) -> bool:
    return line.not_scaled or bool(line.doubt and line.doubt.kind == "food")


def _are_all_in(taught: list[Ingredient], found: list[Ingredient]) -> bool:
    """Each food, and with its amount if it was given one."""
    return all(
        any(
            one.food == each.food
            and (not one.quantity or (one.quantity, one.unit) == (each.quantity, each.unit))
            for each in found
        )
        for one in taught
    )


def _refusal(line: str, unsure: Ingredient) -> CookpubError:
    doubt = unsure.doubt
    if not doubt or doubt.kind != "food":
        return CookpubError("unsure", f'cookpub is not sure of the amount in "{line}".', _PLAIN)
    name = next((each.name for each in unsure.alternatives if not each.food), doubt.name)
    guess = f'Is it "{doubt.suggestion}"? ' if doubt.suggestion else ""
    if not name:
        return CookpubError("unsure", f'cookpub is not sure of the words in "{line}".', f"{guess}{_PLAIN}")
    next_step = f'{guess}Use a plainer name, or first run `cookpub teach food "{name}" --kind-of FOOD`.'
    return CookpubError("unsure", f'cookpub is not sure what "{name}" is, in "{line}".', next_step)


def _one_line(text: str) -> str:
    if len(text) > _LONGEST:
        raise CookpubError("too_large", f'"{text[:40]}…" is over {_LONGEST} characters. Teach it in pieces.')
    return tidy(text)


def _quoted(texts: Iterable[str]) -> str:
    return " and ".join(f'"{text}"' for text in texts) or "no ingredient"


def _require_room(document: Document) -> None:
    held = document.get(TAUGHT)
    if held and not (isinstance(held, dict) and held.keys() <= {"list", "text", "also"}):
        cause = f"The header of {document.path} has a `{TAUGHT}` of your own, where teachings would go."
        raise CookpubError("bad_field", cause, "Give that key another name.")
