"use strict";

let speaker;

// Scheduled on the audio clock, which keeps time while a phone slows the page's own timers.
function scheduleChime(delay) {
  speaker ??= new AudioContext();
  speaker.resume();
  const at = speaker.currentTime + delay;
  const tone = new OscillatorNode(speaker, { frequency: 880 });
  const volume = new GainNode(speaker);
  volume.gain.setValueAtTime(0.4, at);
  volume.gain.exponentialRampToValueAtTime(0.001, at + 1.5);
  tone.connect(volume).connect(speaker.destination);
  tone.start(at);
  tone.stop(at + 1.5);
  return tone;
}

function asClock(seconds) {
  const two = (number) => String(number).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`}:${two(seconds % 60)}`;
}

const LONGER_S = 5;

const tempAt = (plan, index) => plan.temps[Math.min(index, plan.temps.length - 1)];

// The plan's command comes quoted for a shell, and all that is added here is numbers.
function commandFor(plan, timed) {
  const temps = plan.temps.length ? timed.map(({ index }) => tempAt(plan, index).typed) : [];
  while (temps.length > 1 && temps.at(-1) === temps.at(-2)) temps.pop();
  // 80,5 would be one temperature.
  const temp = temps.length ? ` --temp ${temps.join(temps.some((each) => each <= 50 || each > 100) ? "/" : ",")}` : "";
  return `${plan.command}${temp} --steeps ${timed.map(({ seconds }) => seconds).join(",")}`;
}

function setUpTimer(timer, place) {
  const card = timer.closest(".brewing");
  const find = (selector) => card.querySelector(selector);
  const [status, clock, go, early, note] = [".status", ".clock", ".go", ".early", ".steep-note"].map(find);
  const [command, told] = ["textarea", "[data-copied]"].map(find);
  const [steeps, words, plan] = [find(".steeps").children, timer.dataset, JSON.parse(card.dataset.plan)];
  const key = `cookpub-timed ${location.pathname} ${place} ${plan.command}`;
  let timed = [];
  let current, length, left, endsAt, ticking, chime;
  const steeped = () => Math.round((length - left) / 1000);

  function draw() {
    clock.textContent = asClock(Math.ceil(left / 1000));
    timer.style.setProperty("--steeped", `${100 - (100 * left) / (length || 1)}%`);
    go.textContent = ticking ? words.pause : left < length ? words.resume : words.start;
    go.disabled = timed.length >= plan.mostSteeps;
    early.disabled = !ticking && left === length;
    find(".muted").hidden = !ticking || speaker.state === "running" || navigator.userActivation?.isActive;
  }

  function save() {
    const isUnderWay = ticking || timed.length || current || left !== steeps[0].dataset.seconds * 1000;
    const running = ticking ? endsAt : null;
    remember(key, isUnderWay ? { timed, current, length, left, endsAt: running } : null, running ?? Date.now());
  }

  // An infusion that ended while the page was away is poured now.
  function restore() {
    const kept = recall(key);
    keep(kept?.timed ?? []);
    choose(kept?.current ?? 0);
    if (kept) ({ length, left } = kept);
    if (kept?.endsAt) {
      left = Math.max(0, kept.endsAt - Date.now());
      left ? start() : pour();
      save();
    }
    draw();
  }

  // After a reload a browser may play nothing until it is tapped, and its audio clock waits too.
  function tuneChime() {
    if (!ticking) return;
    chime?.stop();
    chime = scheduleChime(Math.max(0, endsAt - Date.now()) / 1000);
  }

  function keep(infusions) {
    timed = infusions;
    command.value = commandFor(plan, timed);
    told.textContent = "";
    find(".timed").hidden = !timed.length;
  }

  function start() {
    endsAt = Date.now() + left;
    ticking = setInterval(tick, 100);
    tuneChime();
    speaker.addEventListener("statechange", tuneChime);
    announce(null);
  }

  function stop() {
    if (ticking) left = Math.max(0, endsAt - Date.now());
    clearInterval(ticking);
    chime?.stop();
    ticking = chime = null;
  }

  function announce(poured) {
    timer.classList.toggle("pour", Boolean(poured));
    status.textContent = poured
      ? `${words.pour.replace("{}", poured)} ${words.next.replace("{}", current + 1)}`
      : `${words.infusion} ${current + 1}`;
  }

  function choose(index, poured = null) {
    stop();
    while (index >= steeps.length) extend();
    current = index;
    left = length = steeps[index].dataset.seconds * 1000;
    [...steeps].forEach((steep, place) => {
      steep.classList.toggle("done", place < index);
      steep.ariaCurrent = place === index ? "step" : null;
    });
    find(".temp").textContent = tempAt(plan, index)?.shown ?? "";
    note.firstChild.textContent = plan.notes[index + 1] ?? "";
    note.hidden = !note.firstChild.textContent;
    announce(poured);
    draw();
  }

  function record() {
    keep([...timed, { index: current, seconds: steeped() }]);
  }

  function pour() {
    stop();
    record();
    choose(current + 1, current + 1);
  }

  // Leaving an infusion that is under way pours it. Choosing it again starts it over.
  function jumpTo(index) {
    stop();
    if (index !== current && steeped()) record();
    choose(index);
  }

  function addButton(steep, index) {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.append(...steep.childNodes);
    button.addEventListener("click", () => jumpTo(index));
    steep.append(button);
  }

  // Leaves often outlast the plan, so there is always one more infusion.
  function extend() {
    const seconds = Math.min(plan.longest, Number(steeps[steeps.length - 1].dataset.seconds) + plan.increment);
    const steep = find(".steeps").appendChild(document.createElement("li"));
    steep.dataset.seconds = seconds;
    steep.textContent = seconds < 60 ? `${seconds} s` : asClock(seconds);
    if (plan.temps.length > 1) {
      const textContent = tempAt(plan, steeps.length - 1).shown;
      steep.append(" ", Object.assign(document.createElement("small"), { textContent }));
    }
    addButton(steep, steeps.length - 1);
  }

  function tick() {
    left = endsAt - Date.now();
    if (left > 0) return draw();
    if (speaker.state === "running") chime = null; // It is sounding, and may ring out.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([200, 100, 200]);
    pour();
    save();
  }

  function lengthen() {
    const [wasTicking, more] = [ticking, Math.min(LONGER_S * 1000, plan.longest * 1000 - length)];
    stop();
    length += more;
    left += more;
    if (wasTicking) start();
    draw();
  }

  go.addEventListener("click", () => {
    (ticking ? stop : start)();
    draw();
  });
  early.addEventListener("click", pour);
  find(".longer").addEventListener("click", lengthen);
  find(".reset").addEventListener("click", () => {
    keep([]);
    choose(0);
  });
  find("[data-copy]").addEventListener("click", () => copyFrom(command, told));
  [...steeps].forEach(addButton);
  card.addEventListener("click", ({ target }) => target.closest("button") && save());
  addEventListener("click", () => ticking && speaker.resume());
  addEventListener("pageshow", ({ persisted }) => persisted && restore());
  restore();
  timer.hidden = find(".adjust").hidden = false;
}

document.querySelectorAll(".timer").forEach(setUpTimer);
