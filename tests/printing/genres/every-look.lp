%* genre
title: Every Look
rules: Any grid will do.
divides: true
keys:
  grid:
    place: grid
    value: tuple
    parts:
      count: {value: number}
      way: {value: direction}
      colour:
        signs: {w: {name: white, draw: white}, b: {name: black, draw: black}, o: {name: ring, draw: black-circle}}
    forms: ["{count}", "{count}{way}", "{count}{way}:{colour}", "{count}:{colour}"]
    signs:
      x: {name: crossed, draw: cross}
      p: {name: added, draw: plus}
      q: {name: taken, draw: minus}
      f: {name: framed, draw: frame}
      g: {name: grey, draw: grey}
      h: {name: hole, draw: hole}
      d: {name: dotted, draw: black-dot}
      "*": {name: star, draw: star}
      t: {name: tree, draw: tree}
      a: {name: tent, draw: tent}
      i: {name: mine, draw: mine}
      l: {name: bulb, draw: bulb}
      "~": {name: water, draw: water}
      s: {name: ship, draw: ship}
      c: {name: single, draw: ship-single}
      m: {name: middle, draw: ship-middle}
      "^": {name: top, draw: ship-top}
      v: {name: bottom, draw: ship-bottom}
      "<": {name: left, draw: ship-left}
      ">": {name: right, draw: ship-right}
      y: {name: peak, draw: white-triangle}
      "■": {name: tallied, draw: tally}
      k: {name: block, draw: black-square}
      "|": {name: upright, draw: upright}
      n: {name: tip, draw: tip, way: N}
      e: {name: rising, draw: rising}
      j: {name: falling, draw: falling}
      u: {name: pillow, draw: pillow}
      "?": {name: hidden}
      "☼": {name: sun, draw: sun}
      "☾": {name: moon, draw: moon}
      "◐": {name: firefly, draw: firefly}
      "∪": {name: cup, draw: cup}
      "┄": {name: gate_across, draw: gate-across}
      "┆": {name: gate_down, draw: gate-down}
      "═": {name: pipe_across, draw: pipe-across}
      "║": {name: pipe_down, draw: pipe-down}
      "╬": {name: pipe_cross, draw: pipe-cross}
      "╰": {name: pipe_ne, draw: pipe-ne}
      "╯": {name: pipe_nw, draw: pipe-nw}
      "╭": {name: pipe_se, draw: pipe-se}
      "╮": {name: pipe_sw, draw: pipe-sw}
  top, left: {place: side, value: list}
  right: {place: side, value: number, draw: white-circle, signs: {x: {name: none_here, draw: cross}}}
  plus, sandwich: {place: sides, value: number}
  little: {place: diagonal, value: number}
  regions: {place: regions, holes: true}
  rings: {place: cell, value: list, hidden: true}
  winds: {place: cell, value: list, of: direction}
  pointers: {place: cell, value: list, of: direction, draw: grey-arrow}
  pencil: {place: cell, value: list, draw: candidates}
  compasses: {place: cell, value: list, entries: 4, hidden: true, draw: compass}
  counts: {place: cell, value: number, draw: corner}
  islands: {place: cell, value: number, draw: white-circle}
  sums:
    place: cell
    value: tuple
    draw: split
    parts: {down: {value: number}, across: {value: number}}
    forms: ['{down}\{across}', '{down}\', '\{across}']
  odd: {place: cell, draw: grey-circle}
  even: {place: cell, draw: grey-square}
  spots: {place: cell, draw: grey-dot}
  cages: {place: area, value: number, draw: cage}
  rooms:
    place: area
    value: tuple
    draw: border
    parts: {result: {value: number}, operation: {signs: {x: {name: times}, /: {name: over}}}}
    forms: ["{result}{operation}"]
  clones: {place: figure, draw: grey}
  pills: {place: figure, headed: true, draw: arrow}
  arrows: {place: path, draw: arrow}
  betweens: {place: path, draw: between}
  lockouts: {place: path, draw: diamond}
  bulbs: {place: path, directed: true, draw: thermometer}
  lines: {place: path, draw: line}
  thin: {place: path, directed: true, draw: thin-line}
  dashed: {place: path, draw: dashed-line}
  dotted: {place: path, draw: dotted-line}
  double: {place: path, steps: true, draw: double-line}
  bands: {place: path, draw: band}
  red: {place: path, draw: red-line}
  orange: {place: path, draw: orange-line}
  green: {place: path, draw: green-line}
  blue: {place: path, draw: blue-line}
  purple: {place: path, draw: purple-line}
  greater: {place: pair, pointed: true, draw: greater}
  bars: {place: pair, draw: bar}
  v_sums: {place: pair, draw: text}
  dots: {place: pair, draw: white-dot}
  gaps: {place: pair, value: number}
  quads: {place: corner, value: list, draw: white-circle}
  cakes: {place: corner, draw: battenburg}
  centres: {place: point, draw: black-circle}
  stars: {place: whole, value: number, draw: star}
  fleet: {place: whole, value: list, draw: ship}
  pieces: {place: whole, value: shapes}
answer: {reads: shaded}
draw:
  shaded: ship
  values: {NW: triangle, SE: triangle, "+": plus}
  labels: {plus: "+"}
*%
#include "lib/grid.lp".

shaded((12,1..3); (10..11,5); (10,1)).
value((10,2), "NW"; (10,3), "SE"; (11,2), "+"; (6,1), 7; (6,2), 8; (6,4), 1; (8,1), 5; (4,8), 2).
link_count((12,7), (12,10), 2; (10,10), (12,10), 1).
area_border((11,11), (11,12); (12,11), (12,12); (10,12), (11,12)).

#program draw.

draw_line(corner((9,5)), corner((11,7)), dashed_line).
draw((11,8), triangle, (1,-1)) :- solved.
draw_text((10,8), Value) :- value((6,1), Value).
