// Plotly figures. A plot is redrawn in place, and only if it is in sight and has changed.

import { afterPaint, all, stageOf } from "./dom.js";

const NAME_PX = 12;
const MARGINS_PX = 140;

export class Plots {
  /** @type {Figure[]} */
  figures = [];
  /** @type {Map<HTMLElement, string>} What each plot shows now. */
  drawn = new Map();

  /** @param {HTMLElement} root @param {Host} host @param {(place: string) => void} follow */
  constructor(root, host, follow) {
    this.root = root;
    this.follow = follow;
    host.loadPlotly().then(() => this.draw());
  }

  /**
   * Plotly is slower than the rest of a slide, so it starts once that is on the screen.
   * @param {Figure[]} figures
   */
  drawSoon(figures) {
    this.figures = figures;
    afterPaint(() => this.draw());
  }

  draw() {
    if (!window.Plotly) return;
    for (const plot of this.drawn.keys()) {
      if (!plot.isConnected) {
        window.Plotly.purge(plot);
        this.drawn.delete(plot);
      }
    }
    this.drawIn(stageOf(this.root), this.figures);
  }

  /** @param {HTMLElement} stage @param {Figure[]} figures */
  drawIn(stage, figures) {
    for (const plot of /** @type {PlotElement[]} */ (all(stage, "[data-figure]"))) {
      if (window.Plotly && plot.offsetParent)
        this.drawOne(plot, figures[Number(plot.dataset.figure)]);
    }
  }

  /** @param {PlotElement} plot @param {Figure} figure */
  drawOne(plot, figure) {
    const style = getComputedStyle(this.root);
    const font = {
      family: style.fontFamily,
      size: parseFloat(style.fontSize) * 0.95,
      color: "var(--text)",
    };
    const layout = { ...figure.layout, font, width: plot.clientWidth, height: plot.clientHeight };
    layout.xaxis = withRoomForNames(figure.layout.xaxis, layout.width);
    const source = JSON.stringify({ data: figure.data, layout });
    const version = this.root.dataset.theme + source;
    if (this.drawn.get(plot) === version || layout.height < 20) return;
    const isNew = !this.drawn.has(plot);
    this.drawn.set(plot, version);
    const coloured = JSON.parse(source, (key, value) =>
      /color$/.test(key) ? colour(value, style) : value,
    );
    window.Plotly?.react(plot, coloured.data, coloured.layout, { displayModeBar: false });
    if (isNew)
      plot.on(
        "plotly_click",
        ({ points }) => points[0].customdata && this.follow(points[0].customdata),
      );
  }
}

/**
 * Plotly does not know CSS variables, so each is replaced by its value in the current theme.
 * @param {unknown} value @param {CSSStyleDeclaration} style @returns {unknown}
 */
function colour(value, style) {
  if (Array.isArray(value)) return value.map((one) => colour(one, style));
  const variable = /^var\((.+)\)$/.exec(String(value));
  return variable ? style.getPropertyValue(variable[1]).trim() : value;
}

/**
 * In a narrow plot only some of the columns are named, so that no names overlap.
 * @param {Axis} axis @param {number} width
 */
function withRoomForNames(axis, width) {
  const every = Math.ceil(((axis.ticktext?.length ?? 0) * NAME_PX) / (width - MARGINS_PX));
  if (every <= 1) return axis;
  return { ...axis, ticktext: axis.ticktext?.map((name, index) => (index % every ? "" : name)) };
}
