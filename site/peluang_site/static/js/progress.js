// The loading strip. Its words come from the page, which may change language meanwhile.
const root = document.documentElement;
let share = 0;

function draw() {
  const strip = document.getElementById("loading");
  strip.querySelector("progress").value = share;
  strip.querySelector("[data-share]").textContent = `${Math.floor(share * 100)}%`;
}

export function showProgress(done) {
  share = Math.min(done, 1);
  draw();
}

export function showFailure() {
  root.setAttribute("data-failed", "");
}

document.addEventListener("peluang:enter", draw);
