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

const asClock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

function setUpTimer(timer) {
  const card = timer.closest(".brewing");
  const steeps = card.querySelector(".steeps").children;
  const [status, clock, go] = [".status", ".clock", ".go"].map((name) => timer.querySelector(name));
  const words = timer.dataset;
  let current, left, endsAt, ticking, chime;
  const length = () => steeps[current].dataset.seconds * 1000;

  function draw() {
    clock.textContent = asClock(Math.ceil(left / 1000));
    timer.style.setProperty("--steeped", `${100 - (100 * left) / length()}%`);
    go.textContent = ticking ? words.pause : left < length() ? words.resume : words.start;
  }

  function stop() {
    clearInterval(ticking);
    chime?.stop();
    ticking = chime = null;
  }

  function announce(poured) {
    timer.classList.toggle("pour", poured);
    status.textContent = `${poured ? `${words.pour} ` : ""}${words.infusion} ${current + 1}`;
  }

  function choose(index, poured = false) {
    stop();
    current = index;
    left = length();
    [...steeps].forEach((steep, place) => {
      steep.classList.toggle("done", place < index);
      steep.ariaCurrent = place === index ? "step" : null;
    });
    announce(poured);
    draw();
  }

  function addButton(steep, index) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: steep.textContent });
    button.addEventListener("click", () => choose(index));
    steep.replaceChildren(button);
  }

  // Leaves often outlast the plan, so there is always one more infusion.
  function extend() {
    const steep = steeps[current].parentElement.appendChild(document.createElement("li"));
    const seconds = length() / 1000 + Number(card.dataset.increment);
    steep.dataset.seconds = seconds;
    steep.textContent = seconds < 60 ? `${seconds} s` : asClock(seconds);
    addButton(steep, current + 1);
  }

  function tick() {
    left = endsAt - Date.now();
    if (left > 0) return draw();
    chime = null;
    navigator.vibrate?.([200, 100, 200]);
    if (current + 1 === steeps.length) extend();
    choose(current + 1, true);
  }

  go.addEventListener("click", () => {
    if (ticking) {
      stop();
    } else {
      endsAt = Date.now() + left;
      ticking = setInterval(tick, 100);
      chime = scheduleChime(left / 1000);
      announce(false);
    }
    draw();
  });
  timer.querySelector(".reset").addEventListener("click", () => choose(0));
  [...steeps].forEach(addButton);
  choose(0);
  timer.hidden = false;
}

document.querySelectorAll(".timer").forEach(setUpTimer);
