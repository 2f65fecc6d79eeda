// Use over time, as a chart of steps.
"use strict";

const CHART = { width: 1000, height: 230, left: 62, right: 12, top: 12, bottom: 26 };

function timeLabel(seconds) {
  const date = new Date(seconds * 1000);
  return Number.isNaN(date.getTime()) ? "?" : date.toISOString().slice(0, -8).replace("T", " ");
}

function duration(seconds) {
  const units = [[86400, "day"], [3600, "hour"], [60, "minute"], [1, "second"]];
  const [size, unit] = units.find(([length]) => seconds >= 2 * length) ?? units.at(-1);
  return quantity(Math.round(seconds / size), unit);
}

/** A round distance that divides `top` into at most five parts. */
function tickStep(top) {
  const magnitude = 10 ** Math.floor(Math.log10(top / 5));
  return Math.max(1, [1, 2, 5, 10].map((n) => n * magnitude).find((step) => step * 5 >= top));
}

class Timeline {
  constructor(data) {
    Object.assign(this, data);
    this.means = this.series.map((buckets) => buckets.map(([hundredths]) => hundredths / 100));
    const highest = Math.max(1, ...this.means.flat());
    // A ceiling far above the use would flatten every line.
    this.showsCapacity = this.capacity > 0 && this.capacity <= 4 * highest;
    const top = Math.max(highest, this.showsCapacity ? this.capacity : 0);
    this.tick = tickStep(top);
    this.top = Math.ceil(top / this.tick) * this.tick;
  }

  x(seconds) {
    const share = Math.min(1, seconds / this.elapsed);
    return CHART.left + share * (CHART.width - CHART.left - CHART.right);
  }

  y(value) {
    return CHART.top + (1 - value / this.top) * (CHART.height - CHART.top - CHART.bottom);
  }

  rule(value, kind) {
    const y = this.y(value);
    return svg("line", { class: kind, x1: this.x(0), x2: this.x(this.elapsed), y1: y, y2: y });
  }

  drawAxes() {
    const values = Array.from({ length: this.top / this.tick + 1 }, (_, i) => i * this.tick);
    const anchors = ["start", "middle", "middle", "middle", "end"];
    return [
      values.map((value) => [this.rule(value, "grid"), svg("text",
        { x: CHART.left - 8, y: this.y(value) + 4, "text-anchor": "end" }, grouped(value))]),
      anchors.map((anchor, i) => svg("text",
        { x: this.x((this.elapsed * i) / 4), y: CHART.height - 6, "text-anchor": anchor },
        timeLabel(this.start + (this.elapsed * i) / 4))),
      this.showsCapacity && this.rule(this.capacity, "capacity"),
    ];
  }

  /** The later lines are dashed, so that equal series all show. */
  drawSeries(means, index) {
    const steps = means.map((mean, i) => `V${this.y(mean)}H${this.x((i + 1) * this.step)}`);
    const d = `M${this.x(0)} ${this.y(means[0])}${steps.join("")}`;
    const paint = `var(--series${index})`;
    return [
      index === 0 && svg("path", { d: `${d}V${this.y(0)}H${this.x(0)}`, fill: paint, opacity: 0.12 }),
      svg("path", { d, fill: "none", stroke: paint, "stroke-width": index === 0 ? 2.6 : 1.5,
        "stroke-dasharray": index < 2 ? "none" : `${9 - 2 * index} 4` }),
    ];
  }

  describe(chart, { clientX }) {
    const box = chart.getBoundingClientRect();
    const x = ((clientX - box.left) / box.width) * CHART.width;
    const share = (x - this.x(0)) / (this.x(this.elapsed) - this.x(0));
    if (share < 0 || share >= 1) return "";
    const bucket = Math.floor((share * this.elapsed) / this.step);
    const lines = this.labels.map((label, i) =>
      `${label}: mean ${grouped(this.means[i][bucket])}, peak ${grouped(this.series[i][bucket][1])}`);
    return [timeLabel(this.start + bucket * this.step), ...lines].join("\n");
  }

  draw() {
    const title = html("h3", {}, "Use over time");
    if (!this.elapsed) return html("section.card", {}, title, note("No job ran for any time."));
    const chart = svg("svg",
      { viewBox: `0 0 ${CHART.width} ${CHART.height}`, role: "img", "aria-label": "Use over time" },
      this.drawAxes(), this.means.map((means, index) => this.drawSeries(means, index)));
    addTip(chart, (event) => this.describe(chart, event));
    title.append(html("span", {}, `means over ${duration(this.step)}`));
    const entries = this.labels.map((label, index) => [`var(--series${index})`, label]);
    const ceiling = `${quantity(this.capacity, "slot")} in all`;
    if (this.capacity) {
      entries.push(this.showsCapacity ? ["var(--muted)", ceiling] : ["none", `(${ceiling})`]);
    }
    return html("section.card.timeline", {}, title, chart, legend(entries));
  }
}
