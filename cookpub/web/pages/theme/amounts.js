"use strict";
// The sums of recipes/scaling/writing.py and rounding.py, in exact fractions. Units, steps and word forms come
// with the page. A test holds the results equal to those of `show`.

class Ratio {
  constructor(above, below = 1n) {
    let [a, b] = [above < 0n ? -above : above, below];
    while (b) [a, b] = [b, a % b];
    [this.above, this.below] = [above / a, below / a];
  }

  // From 2, "1/2" or "1,5".
  static of(number) {
    if (number instanceof Ratio) return number;
    const [above, below = 1] = String(number).split("/");
    const [whole, decimals = ""] = above.split(/[.,]/);
    return new Ratio(BigInt(whole + decimals), BigInt(below) * 10n ** BigInt(decimals.length));
  }

  times(other) {
    const { above, below } = Ratio.of(other);
    return new Ratio(this.above * above, this.below * below);
  }

  over(other) {
    const { above, below } = Ratio.of(other);
    return new Ratio(this.above * below, this.below * above);
  }

  plus(other) {
    return new Ratio(this.above * other.below + other.above * this.below, this.below * other.below);
  }

  distance(other) {
    const gap = this.above * other.below - other.above * this.below;
    return new Ratio(gap < 0n ? -gap : gap, this.below * other.below);
  }

  under(other) {
    const { above, below } = Ratio.of(other);
    return this.above * below < above * this.below;
  }

  exceeds(other) {
    return Ratio.of(other).under(this);
  }

  get isWhole() {
    return this.below === 1n;
  }

  // A half goes to the even number, as in Python.
  get nearestWhole() {
    const [whole, twiceLeft] = [this.above / this.below, 2n * (this.above % this.below)];
    return twiceLeft > this.below || (twiceLeft === this.below && whole % 2n) ? whole + 1n : whole;
  }

  get float() {
    return Number(this.above) / Number(this.below);
  }

  toString() {
    return this.isWhole ? `${this.above}` : `${this.above}/${this.below}`;
  }
}

function formAfter(count, forms) {
  if (!count.isWhole) return forms[count.exceeds(1) ? 1 : 0];
  return forms[count.exceeds(4) ? 4 : count.exceeds(1) ? 3 : 2];
}

function nearestMark(value, parts) {
  const marks = parts.map((each) => new Ratio(value.times(each).nearestWhole || 1n, BigInt(each)));
  return marks.reduce((a, b) => (b.distance(value).under(a.distance(value)) ? b : a));
}

function isNear(mark, value, percent) {
  return !mark.distance(value).times(100).exceeds(value.times(percent));
}

function measurable(value, { steps, slack, is_by_eye }) {
  const whole = nearestMark(value, [1]);
  if (!value.above) return value;
  if (is_by_eye) return whole;
  if (value.times(2).isWhole && value.under(100)) return value;
  if (isNear(whole, value, slack)) return whole;
  const parts = [1, ...steps.filter(([, under]) => value.float < under).map(([each]) => each)];
  if (!value.times(2 * Math.max(...parts)).under(1)) return nearestMark(value, parts);
  let tens = 10;
  while (value.times(tens).under(1)) tens *= 10;
  return nearestMark(value, [tens]);
}

// Each edit is the number of a slot, and what to write there.
function scaledAmounts(plan, factor) {
  return plan.amounts.flatMap((amount, index) => {
    const own = amount.restates ? factorAsRounded(plan, plan.amounts[index - amount.restates], factor) : factor;
    return scaledAmount(plan, amount, own);
  });
}

function factorAsRounded(plan, { digits, style, packs }, factor) {
  const values = digits.map(([, value]) => Ratio.of(value));
  const sum = (all) => all.reduce((a, b) => a.plus(b));
  if (factor.isWhole || !sum(values).above || (packs && factor.times(values[0]).below > packs.parts)) return factor;
  return sum(values.map((each) => measurable(factor.times(each), plan.styles[style].rounding))).over(sum(values));
}

function scaledAmount(plan, amount, factor) {
  const shown = (value, style) => (factor.isWhole ? value : measurable(value, style.rounding));

  function written(value, style) {
    const inFractions = style.in_fractions || (!style.in_decimals && (factor.isWhole ? value.below === 8n : value.below > 2n));
    if (value.isWhole) return `${value}`;
    const isUsual = factor.isWhole ? value.below <= 16n : !(8n % value.below);
    if (!(10000000000n % value.below) && !(inFractions && isUsual)) {
      return value.float.toFixed(9).replace(/0+$/, "").replace(".", style.mark);
    }
    const [whole, part] = [value.above / value.below, `${value.above % value.below}/${value.below}`];
    if (style.signs && plan.signs[part]) return `${whole || ""}${plan.signs[part]}`;
    return whole ? `${whole} ${part}` : part;
  }

  function needsSmaller(values, { under, parts, percent }) {
    const stated = values.filter((each) => each.above);
    return stated[0]?.float < under && !stated.every((each) => isNear(nearestMark(each, parts), each, percent));
  }

  function* editsOf({ digits, is_range, style: number, unit_word, words = [], packs }) {
    let [values, style] = [digits.map(([, value]) => factor.times(value)), plan.styles[number]];
    if (packs && values[0].below > packs.parts) {
      style = plan.styles[packs.style];
      yield [digits[0][0], written(shown(factor.times(packs.weight), style), style) + packs.after];
      return yield* packs.replaced.map((slot) => [slot, ""]);
    }
    let smallerWord = null;
    while (style.smaller && !factor.isWhole && needsSmaller(values, style.smaller)) {
      values = values.map((each) => each.times(style.smaller.times));
      [smallerWord, style] = [style.smaller.forms, plan.styles[style.smaller.style]];
    }
    values = values.map((each) => shown(each, style));
    for (const [index, [slot, , before = "", after = ""]] of digits.entries()) {
      const isUpperEnd = is_range && index;
      if (isUpperEnd && `${values[0]}` === `${values[1]}`) yield [slot, after];
      else yield [slot, (isUpperEnd && smallerWord ? "-" : before) + written(values[index], style) + after];
    }
    for (const [slot, forms] of smallerWord ? [...words, [unit_word, smallerWord]] : words) {
      yield [slot, formAfter(values.at(-1), forms)];
    }
  }

  return [...editsOf(amount)];
}
