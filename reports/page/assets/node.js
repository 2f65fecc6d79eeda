// One node: its packages, NUMA domains and cores, with the ranks on them.
"use strict";

const MAX_TABLE_ROWS = 512;

/** Splits a list wherever `key` changes. */
function splitBy(items, key) {
  const groups = [];
  for (const item of items) {
    if (groups.at(-1)?.[0][key] !== item[key]) groups.push([]);
    groups.at(-1).push(item);
  }
  return groups;
}

class NodeView {
  /**
   * @param {{rank: number, cpus: string}[]} ranks
   * @param {{wrong: Set<number>, found: number|undefined, appOf: function}} marks
   */
  constructor(ranks, marks) {
    this.ranks = ranks;
    this.marks = marks;
    this.holders = new Map(); // by CPU: a list of ranks for each cpuset that has it
    this.tints = new Map(); // by the first rank of such a list
    const byCpuset = new Map();
    for (const { rank, cpus } of ranks) {
      if (!byCpuset.has(cpus)) byCpuset.set(cpus, []);
      byCpuset.get(cpus).push(rank);
    }
    this.unbound = byCpuset.get("") ?? [];
    for (const [cpus, sharers] of byCpuset) {
      this.tints.set(sharers[0], this.tints.size % 6);
      for (const cpu of expandCpus(cpus)) {
        if (!this.holders.has(cpu)) this.holders.set(cpu, []);
        this.holders.get(cpu).push(sharers);
      }
    }
  }

  ranksOn(cpu) {
    return (this.holders.get(cpu) ?? []).flat().sort((a, b) => a - b);
  }

  markClasses(ranks) {
    const wrong = ranks.some((rank) => this.marks.wrong.has(rank));
    return (wrong ? ".wrong" : "") + (ranks.includes(this.marks.found) ? ".found" : "");
  }

  /** A box for some CPUs of a core that hold the same ranks. */
  drawCpus(core, cpus, ranks) {
    const kind = ranks.length ? `.tint${this.tints.get(ranks[0])}` : ".free";
    const label = ranks.length > 2 ? `×${ranks.length}` : ranks.join("+");
    const held = ranks.length ? `rank${ranks.length > 1 ? "s" : ""} ${runsOf(ranks)}` : "no rank";
    const title = `core ${core.index}, CPU ${cpus.join(",")}: ${held}`;
    const shared = ranks.length > 1 ? ".shared" : "";
    return html(`span${kind}${shared}${this.markClasses(ranks)}`, { title }, label || "·");
  }

  drawCore(core) {
    const held = core.cpus.map((cpu) => this.ranksOn(cpu));
    const whole = held.every((ranks) => ranks.join() === held[0].join());
    const boxes = whole
      ? this.drawCpus(core, core.cpus, held[0])
      : core.cpus.map((cpu, i) => this.drawCpus(core, [cpu], held[i]));
    return html("div.core", {}, html("div", {}, boxes), html("small", {}, runsOf(core.cpus, 2)));
  }

  drawHardware(topology) {
    const box = (kind, name, number, content) =>
      html(`div.${kind}`, {}, number >= 0 && html("h4", {}, `${name} ${number}`), content);
    const drawCache = (cores) => html("div.cache", {}, cores.map((core) => this.drawCore(core)));
    const drawNuma = (cores) =>
      box("numa", "NUMA", cores[0].numa, splitBy(cores, "l3").map(drawCache));
    const drawPackage = (cores) =>
      box("package", "Package", cores[0].package, splitBy(cores, "numa").map(drawNuma));
    return html("div.hardware", {}, splitBy(coresOf(topology), "package").map(drawPackage));
  }

  drawTable(open) {
    const { wrong, found, appOf } = this.marks;
    const rows = this.ranks.filter(({ rank }, i) =>
      i < MAX_TABLE_ROWS || rank === found || wrong.has(rank));
    const drawRow = ({ rank, cpus }) => html(`tr${this.markClasses([rank])}`, {},
      [rank, appOf(rank), cpus || "unbound"].map((cell) => html("td", {}, cell)));
    return html("details", open ? { open: "" } : {},
      html("summary", {}, `List of ${quantity(this.ranks.length, "rank")}`),
      html("table.ranks", {},
        html("tr", {}, ["Rank", "App", "CPUs"].map((cell) => html("th", {}, cell))),
        rows.map(drawRow)),
      rows.length < this.ranks.length &&
        note(`${grouped(this.ranks.length - rows.length)} more; look one up by its number.`));
  }

  draw(topology) {
    return [
      topology ? this.drawHardware(topology) : note("The topology of this node is not known."),
      topology && note("Each box is a core: the rank bound to it (×n for n ranks) above the ",
        "operating system's CPU numbers. A gap parts L3 caches. Only granted CPUs are drawn."),
      this.unbound.length > 0 &&
        html(`p.unbound${this.markClasses(this.unbound)}`, {}, `Unbound: ${runsOf(this.unbound)}`),
      this.ranks.length > 0 && this.drawTable(!topology),
    ];
  }
}
