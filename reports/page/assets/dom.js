// Making elements and words. Text only ever enters the page as text nodes and attribute values.
"use strict";

/** Sets attributes and on... listeners, and appends the children that are not null or false. */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) element.append(child);
  }
  return element;
}

/** @param {string} selector a tag with optional classes, such as "p.note" */
function html(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".").filter(Boolean);
  const element = document.createElement(tag);
  element.classList.add(...classes);
  return fill(element, attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function replaceContent(element, ...children) {
  element.replaceChildren();
  fill(element, {}, children);
}

const numberFormat = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });
const grouped = (number) => numberFormat.format(number);
const quantity = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
const note = (...text) => html("p.note", {}, text);
const colour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();

/** Ascending numbers as "0-3,8", with an ellipsis after `limit` runs. */
function runsOf(numbers, limit = 8) {
  const runs = [];
  for (let i = 0; i < numbers.length; i++) {
    if (runs.length === limit) return `${runs.join(",")},…`;
    const first = numbers[i];
    while (numbers[i + 1] === numbers[i] + 1) i++;
    runs.push(first === numbers[i] ? first : `${first}-${numbers[i]}`);
  }
  return runs.join(",");
}

/** @param {[string, string][]} entries a CSS background and its meaning */
function legend(entries) {
  return html("ul.legend", {}, entries.map(([background, label]) =>
    html("li", {}, html("i", { style: `background:${background}` }), label)));
}

/** Shows `describe(event)` beside the pointer, unless it is empty. */
function addTip(element, describe) {
  const tip = document.getElementById("tip");
  element.addEventListener("mouseleave", () => (tip.hidden = true));
  element.addEventListener("mousemove", (event) => {
    tip.textContent = describe(event);
    tip.hidden = !tip.textContent;
    const left = Math.min(event.clientX + 14, window.innerWidth - tip.offsetWidth - 24);
    tip.style.transform = `translate(${Math.max(0, left)}px, ${event.clientY + 16}px)`;
  });
}
