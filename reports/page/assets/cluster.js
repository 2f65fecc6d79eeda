// A cluster as a heat map, with a look-up and the view of the chosen node.
"use strict";

const MAX_KINDS = 6;
const FLAG_WORDS = [
  [FLAG.NOT_UP, "not up"],
  [FLAG.OVERSUBSCRIBED, "oversubscribed"],
  [FLAG.OVERLOADED, "CPUs overloaded"],
  [FLAG.OVERLAPPING, "cpusets overlap"],
  [FLAG.VIOLATION, "violation"],
];

/** A canvas with a cell for each node, in rows. Nodes are named in their cells if there is room. */
class HeatMap {
  /** @param {function(number): string} shadeOf the name of a node's colour */
  constructor(names, shadeOf, describe, choose) {
    Object.assign(this, { names, shadeOf, chosen: 0 });
    this.canvas = html("canvas", {
      tabindex: 0,
      role: "img",
      "aria-label": "Load of each node against its slots. The arrow keys choose a node.",
      onclick: (event) => this.nodeAt(event) >= 0 && choose(this.nodeAt(event)),
      onkeydown: (event) => {
        const steps = { Left: -1, Right: 1, Up: -this.columns, Down: this.columns };
        const next = this.chosen + steps[event.key.replace("Arrow", "")];
        if (!(next >= 0 && next < names.length)) return;
        event.preventDefault();
        choose(next);
      },
    });
    this.cursor = html("div.cursor");
    this.element = html("div.heat", {}, this.canvas, this.cursor);
    addTip(this.canvas, (event) => (this.nodeAt(event) < 0 ? "" : describe(this.nodeAt(event))));
  }

  nodeAt({ offsetX, offsetY }) {
    const column = Math.floor(offsetX / this.cellWidth);
    const node = Math.floor(offsetY / this.cellHeight) * this.columns + column;
    return column < this.columns && node < this.names.length ? node : -1;
  }

  cellOf(node) {
    const column = node % this.columns;
    const row = (node - column) / this.columns;
    return [column * this.cellWidth, row * this.cellHeight,
      this.cellWidth - this.gap, this.cellHeight - this.gap];
  }

  measure(width) {
    const count = this.names.length;
    const labelWidth = count <= 64 && 18 + 7.3 * Math.max(...this.names.map((name) => name.length));
    this.labelled = labelWidth && labelWidth < 200 && (count * labelWidth) / width <= 5;
    const sideToFill = (height) => Math.floor(Math.sqrt((width * height) / count));
    const side = Math.min(22, Math.max(sideToFill(170), sideToFill(700) >= 2 ? 2 : 1));
    this.cellWidth = this.labelled ? Math.ceil(Math.max(44, labelWidth)) : side;
    this.cellHeight = this.labelled ? 32 : side;
    this.gap = side >= 12 ? 2 : Number(side >= 4);
    this.columns = Math.max(1, Math.floor(width / this.cellWidth));
  }

  paint() {
    const width = this.element.clientWidth;
    this.measure(width);
    const height = Math.ceil(this.names.length / this.columns) * this.cellHeight;
    const scale = window.devicePixelRatio;
    Object.assign(this.canvas, { width: width * scale, height: height * scale });
    this.canvas.style.cssText = `width:${width}px;height:${height}px`;
    const context = this.canvas.getContext("2d");
    context.scale(scale, scale);
    Object.assign(context, { font: `12px ${colour("mono")}`, textAlign: "center" });

    const colours = {};
    const wrong = [];
    this.names.forEach((name, node) => {
      const shade = this.shadeOf(node);
      const [x, y, w, h] = this.cellOf(node);
      context.fillStyle = colours[shade] ??= colour(shade);
      context.fillRect(x, y, w, h);
      if (shade === "bad") wrong.push([x, y, w, h]);
      if (!this.labelled) return;
      context.fillStyle = /bad|down|load[34]/.test(shade) ? "#fff" : "#14202e";
      context.fillText(name, x + w / 2, y + h / 2 + 4);
    });
    // One wrong node in a hundred thousand must still catch the eye.
    context.fillStyle = colour("bad");
    for (const [x, y] of this.cellWidth < 6 ? wrong : []) context.fillRect(x - 3, y - 3, 7, 7);
    this.point(this.chosen);
  }

  point(node) {
    this.chosen = node;
    const [x, y, w, h] = this.cellOf(node);
    this.cursor.style.cssText = `left:${x}px;top:${y}px;width:${w}px;height:${h}px`;
  }
}

class ClusterView {
  /** @param job the job whose map this is; undefined for a whole replay */
  constructor(data, job) {
    this.cluster = new Cluster(data);
    this.job = job;
    this.violations = job?.violations ?? [];
    this.appEnds = runningSums(job?.map.apps ?? []);
    this.heat = new HeatMap(this.cluster.names, (node) => this.shadeOf(node),
      (node) => `${this.cluster.names[node]}: ${this.describe(node)}`, (node) => this.choose(node));
    this.answer = html("p.answer", { role: "status" });
    this.detail = html("section.card.node");
  }

  shadeOf(node) {
    const { flags, ranks, slots, meanTenths } = this.cluster;
    if (flags[node] & FLAG.VIOLATION) return "bad";
    if (flags[node] & (FLAG.OVERSUBSCRIBED | FLAG.OVERLOADED)) return "over";
    if (flags[node] & FLAG.NOT_UP) return "down";
    if (!ranks[node]) return "load0";
    const load = (this.job ? ranks[node] : meanTenths[node] / 10) / slots[node];
    return `load${Math.min(4, 1 + Math.floor(3 * load))}`;
  }

  describe(node) {
    const { flags, ranks, slots, meanTenths, violations } = this.cluster;
    const load = `${quantity(ranks[node], "rank")} in ${quantity(slots[node], "slot")}`;
    const words = FLAG_WORDS.filter(([flag]) => flags[node] & flag).map(([, word]) => word);
    if (violations[node]) words.splice(-1, 1, quantity(violations[node], "violation"));
    const mean = `${load} at the peak, ${grouped(meanTenths[node] / 10)} on average`;
    return [this.job ? load : mean, ...words].join(", ");
  }

  appOf(rank) {
    return this.appEnds.length ? this.appEnds.findIndex((end) => rank < end) : "?";
  }

  ranksOf(node) {
    const layout = layoutOf(this.cluster.layouts[node]);
    const first = this.cluster.firstRanks[node];
    return layout?.offsets.map((offset, i) => ({ rank: first + offset, cpus: layout.cpus[i] }));
  }

  drawNode(node, found) {
    const ranks = this.ranksOf(node);
    const name = this.cluster.names[node].toLowerCase();
    const here = this.violations.filter((violation) => violation.node
      ? violation.node.toLowerCase() === name
      : ranks?.some(({ rank }) => rank === violation.rank));
    const wrong = new Set(here.map((violation) => violation.rank));
    return [
      ranks
        ? new NodeView(ranks, { wrong, found, appOf: (rank) => this.appOf(rank) })
          .draw(layoutOf(this.cluster.layouts[node]).topology)
        : note("The ranks of this node were left out to keep the report small."),
      here.map((violation) => html("p.violation", {}, violation.message)),
    ];
  }

  choose(node, found) {
    this.heat.point(node);
    this.answer.textContent = "";
    replaceContent(this.detail,
      html("h3", {}, this.cluster.names[node], html("span", {}, this.describe(node))),
      this.job && this.drawNode(node, found));
  }

  /** Chooses the rank's node, and says what was found. */
  lookUpRank(rank) {
    if (rank >= this.job.rankCount) return `The job's ranks are 0 to ${this.job.rankCount - 1}.`;
    const node = this.cluster.findRank(rank);
    if (node < 0) return `Rank ${rank} is on a node whose ranks were left out of this report.`;
    this.choose(node, rank);
    const { cpus } = this.ranksOf(node).find((entry) => entry.rank === rank);
    const binding = cpus ? `on CPU${/[-,]/.test(cpus) ? "s" : ""} ${cpus}` : "unbound";
    return `Rank ${rank} (app ${this.appOf(rank)}) is on ${this.cluster.names[node]}, ${binding}.`;
  }

  lookUpHost(name) {
    const nodes = this.cluster.findHosts(name);
    const partial = this.cluster.omitted || this.job?.map.idleOmitted;
    if (!nodes.length) return `No host ${partial ? "drawn here " : ""}matches “${name}”.`;
    this.choose(nodes[0]);
    const first = this.cluster.names[nodes[0]];
    return nodes.length > 1
      ? `${grouped(nodes.length)} hosts match; the first is ${first}.`
      : `${first} has ${this.describe(nodes[0])}.`;
  }

  lookUp(query) {
    const text = query.trim();
    const rank = this.job && /^(?:rank\s*)?(\d[\d,]*)$/i.exec(text);
    this.answer.textContent = rank
      ? this.lookUpRank(Number(rank[1].replaceAll(",", "")))
      : text && this.lookUpHost(text.replace(/^host\s+/i, ""));
  }

  reveal(violation) {
    const [node] = violation.node ? this.cluster.findHosts(violation.node) : [];
    if (node === undefined) this.lookUp(violation.node ?? String(violation.rank));
    else this.choose(node, violation.rank);
    this.detail.scrollIntoView({ block: "nearest" });
  }

  drawKinds() {
    const kinds = this.cluster.kinds();
    const { names } = this.cluster;
    const others = ([first, ...rest]) => rest.length > 0 &&
      ` and ${grouped(rest.length)} ${this.cluster.layouts[first] ? "alike" : "with that load"}`;
    const drawKind = (nodes) => html("button", { onclick: () => this.choose(nodes[0]) },
      html("i", { style: `background:var(--${this.shadeOf(nodes[0])})` }),
      html("b", {}, names[nodes[0]], others(nodes)),
      this.describe(nodes[0]));
    return html("div.kinds", {}, kinds.slice(0, MAX_KINDS).map(drawKind),
      kinds.length > MAX_KINDS && note(`and ${quantity(kinds.length - MAX_KINDS, "other kind")}`));
  }

  drawOmissions() {
    const { omitted, layouts: numbers } = this.cluster;
    const bare = this.job ? numbers.filter((number) => !number).length : 0;
    const idle = this.job?.map.idleOmitted;
    return [
      omitted > 0 && note(`To keep the report small, it leaves out ${quantity(omitted, "node")}.`),
      bare > 0 && note(`To keep the report small, it has the load but not the ranks of `,
        `${quantity(bare, "node")}. The other formats of “rankplan map” have them all.`),
      idle > 0 && note(`Not drawn: ${quantity(idle, "node")} that this job does not use.`),
    ];
  }

  /** Appends the view to `parent`, and chooses the first node with a violation or else a rank. */
  show(parent) {
    const { names, flags, ranks } = this.cluster;
    const label = this.job ? "Look up a rank or host" : "Look up a host";
    const search = html("input.lookup", {
      type: "search", placeholder: label, "aria-label": label,
      oninput: () => this.lookUp(search.value),
    });
    const scale = [1, 2, 3, 4].map((i) => `var(--load${i}) 0 ${25 * i}%`).join();
    parent.append(html("section.card", {},
      html("div.heading", {},
        html("h3", {}, this.job ? "Load against slots" : "Mean load against slots",
          html("span", {}, quantity(names.length, "node"))),
        search),
      this.answer, this.heat.element,
      legend([["var(--load0)", "idle"], [`linear-gradient(90deg,${scale})`, "part to full"],
        ["var(--over)", "oversubscribed or overloaded"], ["var(--bad)", "violation"],
        ["var(--down)", "not up"]]),
      this.job && this.drawKinds(), this.drawOmissions()));
    if (!names.length) return;
    parent.append(this.detail);
    this.heat.paint();
    const wrong = flags.findIndex((bits) => bits & FLAG.VIOLATION);
    this.choose(wrong >= 0 ? wrong : Math.max(0, ranks.findIndex(Boolean)));
  }
}
