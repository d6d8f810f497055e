"use strict";
// The sums of food/writing.py and food/numbers.py, in exact fractions. Units, styles and word forms come
// from scaling_plan.py. A test holds the results equal to those of `show`.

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

// Each edit is a place in the note's text, as [start, end], and what to write there.
function scaledAmounts(plan, factor) {
  const closest = (value, marks) => marks.reduce((a, b) => (b.distance(value).under(a.distance(value)) ? b : a));
  const inParts = (value, parts, least) => new Ratio(value.times(parts).nearestWhole || least, BigInt(parts));
  const nearest = (value, style) => closest(value, style.parts.map((parts) => inParts(value, parts, 1n)));

  function fits(value, style) {
    if (style.is_metric) return !value.under("1/10");
    return !nearest(value, style).distance(value).exceeds(value.times(plan.tolerance));
  }

  function kitchenFraction(value) {
    const found = closest(value, [inParts(value, 3, 0n), inParts(value, 8, 0n)]);
    return found.above && !found.distance(value).times(25).exceeds(value) && value.under(20) ? found : null;
  }

  function rounded(value, isFine) {
    let scale = value.under(1) ? 100n : value.under(10) ? 10n : 1n;
    if (isFine || (value.under(100) && value.times(2).isWhole) || (value.under(10) && value.times(4).isWhole)) scale *= 10n;
    while (value.above && value.times(scale).under(1)) scale *= 10n;
    return new Ratio((2n * value.above * scale + value.below) / (2n * value.below), scale);
  }

  function asFraction(value, style) {
    const [whole, part] = [value.above / value.below, `${value.above % value.below}/${value.below}`];
    if (value.isWhole) return `${whole}`;
    if (style.signs && plan.signs[part]) return `${whole || ""}${plan.signs[part]}`;
    return whole ? `${whole} ${part}` : part;
  }

  // The text, and the value that it shows after rounding.
  function written(value, styleNumber, exact = false) {
    const style = plan.styles[styleNumber];
    if (style.is_spoon && !exact && value.under(20) && (style.is_smallest_spoon || fits(value, style))) {
      value = nearest(value, style);
    }
    const inFractions =
      style.in_fractions || (!style.is_metric && [3n, 8n].includes(value.below) && !(style.is_decimal && exact));
    if (exact && ((inFractions && value.below <= 16n) || 10000n % value.below)) return [asFraction(value, style), value];
    const fraction = !exact && inFractions && kitchenFraction(value);
    if (fraction) return [asFraction(fraction, style), fraction];
    if (!exact) value = rounded(value, style.is_fine);
    return [value.float.toFixed(9).replace(/\.?0+$/, "").replace(".", style.mark), value];
  }

  function inASmallerUnit(amount) {
    let [values, styleNumber, forms] = [amount.range.map((each) => factor.times(each)), amount.plain, null];
    for (const [times, ...smaller] of (values.length && amount.smaller) || []) {
      const style = plan.styles[styleNumber];
      if (!values[0].under(style.least) || values.every((each) => fits(each, style))) break;
      if (style.is_smallest_spoon && values.at(-1).exceeds("1/10")) break;
      [styleNumber, forms] = smaller;
      values = values.map((each) => each.times(times));
    }
    if (!forms) return null;
    const style = plan.styles[styleNumber];
    const figures = values.map((each) => written(style.parts ? nearest(each, style) : each, styleNumber));
    return `${[...new Set(figures.map(([text]) => text))].join("-")} ${formAfter(figures.at(-1)[1], forms)}`;
  }

  function* rewritten(amount) {
    const smaller = !factor.isWhole && inASmallerUnit(amount);
    if (smaller) return yield [amount.at, smaller];
    let text, shown;
    for (const [index, [at, value]] of amount.figures.entries()) {
      if (value === "0" && index) {
        yield [at, ""];
        continue;
      }
      [text, shown] = written(factor.times(value), amount.most ? amount.plain : amount.style, factor.isWhole);
      if (amount.most) {
        const most = written(factor.times(amount.most), amount.plain, factor.isWhole);
        [text, shown] = [`${text}-${most[0]}`, most[1]];
      }
      yield [at, at && at[0] === at[1] ? `${text} ` : text];
    }
    for (const [at, forms] of amount.words) yield [at, formAfter(shown, forms)];
  }

  function* editsOf({ packs, amounts }) {
    if (packs && factor.times(packs.number).below > packs.parts) {
      return yield [packs.at, written(factor.times(packs.weight), packs.style)[0] + packs.after];
    }
    for (const amount of amounts) {
      if ("one_pack" in amount) {
        yield [amount.one_pack, `${written(factor, amount.plain)[0]} x `];
        continue;
      }
      yield* rewritten(amount);
      yield [amount.times, " x"];
      for (const [at, forms] of amount.names ?? []) {
        const count = factor.times(amount.range.at(-1) ?? 0);
        yield [at, formAfter(amount.is_czech ? written(count, amount.plain, factor.isWhole)[1] : count, forms)];
      }
    }
  }

  return plan.parts.flatMap((part) => [...editsOf(part)]).filter(([at]) => at);
}
