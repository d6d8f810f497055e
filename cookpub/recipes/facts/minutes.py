"""How long a recipe takes from the start to the table, where its note and its foods can tell."""

from typing import NamedTuple

from cookpub.foods.cooking_times import Way, minutes_for
from cookpub.foods.table import food_set
from cookpub.recipes.facts.plate import FLESH, Part
from cookpub.recipes.facts.weighing import measure_of
from cookpub.recipes.values import HEATING, LONG_WAIT, Doubt, Method, StatedTimes

# Model estimates, in minutes. The first are for steps whose author gives no time.
_BOILING, _STEWING, _BAKING, _RISING = 10, 20, 40, 60
_SETTING_OUT, _MOST_HANDWORK, _BYTES_A_MINUTE = 5, 30, 80
_UNDER_PRESSURE = 1 / 3
_LARGE_PIECE_GRAMS, _MAIN_FOOD_GRAMS, _SPOONFULS_GRAMS = 900, 200, 40


class Minutes(NamedTuple):
    value: int
    is_estimated: bool


class Timing(NamedTuple):
    minutes: Minutes | None = None
    doubt: Doubt | None = None


def timing_of(stated: StatedTimes, method: Method, parts: list[Part]) -> Timing:
    """The header wins. A time that the text states grows by what it leaves out."""
    given = stated.total or stated.prep + stated.cook + stated.wait
    if stated.is_in_header:
        is_short = not stated.total and _leaves_out_a_wait(given, method)
        whole = _rounded(given + sum(method.long_waits))
        return Timing(
            Minutes(given, False), Doubt("time", method.longest_step, str(whole)) if is_short else None
        )
    foods = _FoodTimes(parts, method, given if stated.total or stated.cook else 0)
    if not given:
        return _from_the_method(method, foods)
    timed = sum(method.minutes)
    if not stated.total and not stated.cook and (method.untimed.keys() & {"bakes", "matures"}):
        return _from_the_method(method, foods, given)
    minutes: float = given
    if _leaves_out_a_wait(given, method):
        minutes = given + sum(method.long_waits)
    elif not stated.total and (stated.has_unread_part or given == stated.wait):
        minutes = given + max(timed, _handwork(method))
    elif not stated.total and timed > given and not stated.cook:
        minutes = given + timed
    elif not stated.total and timed > given == stated.cook:
        minutes = timed + _handwork(method)
    if (least := foods.cooking + foods.waiting) > minutes:
        minutes = least + (stated.prep or _handwork(method))
    return Timing(Minutes(given, False) if minutes == given else Minutes(_rounded(minutes), True))


def _leaves_out_a_wait(given: int, method: Method) -> bool:
    # A text may say its total among the steps.
    return sum(minutes for minutes in method.long_waits if minutes != given) > given


class _FoodTimes:
    """What the slowest of the raw foods need."""

    def __init__(self, parts: list[Part], method: Method, stated_cooking: int) -> None:
        self.parts, self._method = parts, method
        self._is_stated = stated_cooking > 0
        self._longest = max(method.longest_heating, stated_cooking)
        self._raw = [
            part
            for part in parts
            if not part.ingredient.optional and not part.qualities & {"cooked", "tinned", "pie weights"}
        ]
        plentiful = [part for part in self._raw if (part.grams or _SPOONFULS_GRAMS) >= _SPOONFULS_GRAMS]
        cooking = max(self._most("cooks", plentiful), self._softening(plentiful))
        self.cooking = cooking * _UNDER_PRESSURE if "under pressure" in method.actions else cooking
        is_soaked = "soaks" in method.untimed
        soaked = [part for part in self._raw if is_soaked or "soaked" in part.qualities]
        self.waiting = max(
            self._most("waits", self._raw), 0 if method.resting else self._most("soaks", soaked)
        )

    def _softening(self, raw: list[Part]) -> int:
        """Of what is left to cook with no time given, or is in one large piece."""
        untimed, actions = self._method.untimed.keys(), self._method.actions
        # Beside a fried meat, it is the rice or the pasta that boils.
        has_a_side = "fries" in actions and any(part.kind in ("rice", "pasta") for part in raw)
        simmers = "stews" in untimed or ("boils" in untimed and not has_a_side)
        is_slow = "softens" in untimed or (simmers and not self._is_stated)
        minutes = self._most("softens", [part for part in raw if is_slow or _is_whole(part, actions)])
        return minutes if 2 * self._longest < minutes else 0

    @staticmethod
    def _most(way: Way, parts: list[Part]) -> int:
        return max((minutes_for(part.food, way) for part in parts if part.food), default=0)


def _is_whole(part: Part, actions: frozenset[str]) -> bool:
    if not part.food or part.kind not in FLESH:
        return False
    is_a_bird = part.food.id in food_set("whole animals") and part.ingredient.unit == "pcs"
    is_roasted = "bakes" in actions and (is_a_bird or (part.grams or 0) >= _LARGE_PIECE_GRAMS)
    return is_roasted or bool(part.qualities & {"joint", "uncut"})


def _from_the_method(method: Method, foods: _FoodTimes, preparation: float = 0) -> Timing:
    untimed = method.untimed
    if words := untimed.get("points elsewhere") or untimed.get("matures"):
        return Timing(doubt=Doubt("time", words))
    if not _can_tell(method, foods):
        return Timing()
    waiting = max(foods.waiting, _RISING if untimed.keys() & {"rises", "sets"} else 0, method.resting)
    heating = sum(method.minutes) - method.resting
    if untimed.keys() & {"stews", "softens"} and method.longest_heating < _STEWING / 2:
        heating += _STEWING
    elif untimed.keys() & HEATING and heating < _BOILING:
        heating = _BOILING
    work = preparation or _handwork(method)
    if "bakes" in untimed:
        likely = _rounded(work + waiting + max(heating + _BAKING, foods.cooking))
        return Timing(doubt=Doubt("time", untimed["bakes"], str(likely)))
    return Timing(Minutes(_rounded(work + waiting + max(heating, foods.cooking)), True))


def _can_tell(method: Method, foods: _FoodTimes) -> bool:
    """A step with no time takes as long as its foods need, so these must be known."""
    if method.untimed.keys() & {"boils", "stews", "softens"} and method.longest_heating < LONG_WAIT / 2:
        weighed = (part for part in foods.parts if measure_of(part.ingredient.unit or "pcs")[0] == "g")
        if not foods.parts or any(
            not part.food and (part.grams or 0) >= _MAIN_FOOD_GRAMS for part in weighed
        ):
            return False
    if method.minutes:
        return True
    # A method that never cooks its flour or its meat is only a part of one.
    is_whole = method.actions & HEATING or ("prepares" in method.actions and not foods.cooking)
    return bool(foods.parts and is_whole)


def _handwork(method: Method) -> float:
    """For the work that the steps put no time on. It grows with their length."""
    return min(_SETTING_OUT + method.length / _BYTES_A_MINUTE, _MOST_HANDWORK)


def _rounded(minutes: float) -> int:
    return max(5, round(minutes / 5) * 5)
