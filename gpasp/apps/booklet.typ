// Lays out the data from content.py. Strings are only ever shown, so nothing in them is markup.
#let data = json(bytes(sys.inputs.data))
#let faint = luma(90)
#let gutter = 7mm

#set document(title: data.title, author: data.authors, date: none)
#set text(font: data.fonts, size: 10pt)
#set page(
  paper: data.paper,
  margin: (x: 15mm, top: 15mm, bottom: 19mm),
  footer: context text(8pt, faint, grid(
    columns: (1fr, auto),
    column-gutter: gutter,
    box(height: 1.3em, inset: (top: 0.3em), clip: true, data.title),
    box(inset: (top: 0.3em), counter(page).display()),
  )),
)
#show heading: set text(15pt)

// Lets a long run of characters with no space, such as a key or a link, wrap instead of leaving the page.
#show regex("[!-~\\p{Latin}\\p{Cyrillic}\\p{Greek}]{31,}"): run => run.text.clusters().map(box).join()

#let cover() = page(footer: none, {
  let entries = data.sections.map(section => section.puzzles.map(puzzle => (section.title, puzzle))).join()
  let scored = data.total != none
  let titled = entries.any(((_, puzzle)) => puzzle.title != "")
  let kept(cells) = cells.zip((true, true, titled, scored)).filter(pair => pair.last()).map(pair => pair.first())
  set align(center)
  v(if entries.len() > 24 { 2mm } else { 22mm })
  text(24pt, strong(data.title))
  if data.details != () { block(text(12pt, data.details.join("  ·  "))) }
  if data.authors != () { block(text(12pt, "Puzzles by " + data.authors.join(", ", last: " and "))) }
  v(4mm)
  grid(
    columns: (auto, 80mm),
    column-gutter: 2mm,
    align: bottom,
    [Name], line(length: 100%, stroke: 0.5pt),
  )
  v(2mm)
  table(
    columns: kept((auto,) * 4),
    align: kept((right, left, left, right)),
    inset: (x: 3mm, y: if entries.len() > 24 { 1.4mm } else { 2mm }),
    stroke: (_, y) => (bottom: if y in (0, entries.len()) { 0.8pt } else { 0.3pt + luma(200) }),
    table.header(..kept(([No.], [Genre], [Title], [Points])).map(strong)),
    ..entries.map(((genre, puzzle)) => kept(([#puzzle.number], genre, puzzle.title, [#puzzle.points]))).flatten(),
    ..if scored { kept(([], strong[Total], [], strong(data.total))) },
  )
})

// Items share rows of `across` columns. Each spans as many as it needs for cells of the size `least`.
#let rows(items, across, least, width) = {
  let column = (width + gutter) / across
  let rows = ()
  let free = 0
  for item in items {
    let span = calc.min(across, calc.ceil((item.wide * least + gutter) / column))
    if span > free {
      rows.push(())
      free = across
    }
    rows.last().push((item, span * column - gutter))
    free -= span
  }
  rows
}

// Cells are between `least` and `most` in size, unless the page is too small for that. Where there are several rows,
// pictures aim for a height at which two rows fit under the rules.
#let shelves(items, across, least, most, draw, taken: 0mm) = context {
  let full = page.width - 30mm
  let tallest = page.height - 125mm - taken
  let rows = rows(items, across, least, full)
  let aim = if rows.len() > 1 { (page.height - 149mm - taken) / 2 } else { tallest }
  for row in rows {
    if items.len() == 1 { row = ((items.first(), full),) }
    block(breakable: false, above: 6mm, grid(
      columns: row.map(pair => pair.last()),
      column-gutter: gutter,
      ..row.map(((item, width)) => {
        let cell = calc.min(most, calc.max(least, aim / item.tall), width / item.wide, tallest / item.tall)
        draw(item, block(above: 1.5mm, below: 1mm, image(bytes(item.svg), format: "svg", width: item.wide * cell)))
      }),
    ))
    // Outside the row, so that a long list can run over several pages.
    for (item, _) in row.filter(pair => pair.first().at("listed", default: ()) != ()) {
      set text(9pt)
      block(sticky: true, strong[The conditions of puzzle #item.number])
      list(..item.listed)
    }
  }
}

#let puzzle(item, picture) = {
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 2.5mm,
    align: horizon,
    box(fill: black, inset: 1.6mm, text(11pt, white, strong[#item.number])),
    strong(item.title),
    if item.points != none [#item.points #if item.points == "1" [point] else [points]],
  )
  if item.credit != "" { block(above: 2mm, text(8pt, faint, item.credit)) }
  for condition in item.conditions { block(above: 2mm, strong(condition)) }
  align(center, picture)
  grid(
    columns: (auto, 1fr),
    rows: 6.5mm,
    column-gutter: 2mm,
    align: bottom,
    ..item.blanks.map(label => (text(9pt, faint, label), line(length: 100%, stroke: 0.5pt + faint))).flatten(),
  )
}

#let solution(item, picture) = {
  set text(9pt)
  strong[#item.number. #item.genre]
  picture
  item.note
}

#let example(item) = {
  let cell = calc.min(5mm, ..item.pictures.map(picture => calc.min(36mm / picture.tall, 58mm / picture.wide)))
  grid(
    columns: (auto, auto, 1fr),
    column-gutter: 4mm,
    align: horizon,
    ..item.pictures.map(picture => image(bytes(picture.svg), format: "svg", width: picture.wide * cell)),
    {
      set text(9pt)
      par[#strong[Example.] Its answer key is #item.key]
      for note in item.notes { par(text(faint, note)) }
    },
  )
}

#if data.sections != () { cover() }

#for section in data.sections {
  pagebreak(weak: true)
  let rules = block(sticky: true, width: 100%, stroke: (bottom: 0.8pt), inset: (bottom: 3.5mm), {
    heading(section.title)
    for paragraph in section.rules { par(paragraph) }
    for condition in section.conditions { par(strong(condition)) }
    par[#strong[Answer key:] #section.answer]
    if section.example != none { example(section.example) }
  })
  rules
  // Long rules leave less room, but never less than half of the usual.
  context {
    let beyond = measure(rules, width: page.width - 30mm).height - 44mm
    let usual = if section.example == none { 0mm } else { 25mm }
    shelves(section.puzzles, 2, 8mm, 12mm, puzzle, taken: calc.max(usual, calc.min(beyond, 80mm)))
  }
}

#if data.solutions != () {
  pagebreak(weak: true)
  heading[Solutions]
  shelves(data.solutions, 3, 4mm, 6.5mm, solution)
}
