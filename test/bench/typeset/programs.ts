import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { NodeCompiler } from "@myriaddreamin/typst-ts-node-compiler";

const JOURNAL = "Journal of Natural History 12 (1859)";
const TABLE = [
  ["Island", "Species", "Endemic"],
  ["Chatham", "32", "16"],
  ["Albemarle", "46", "26"],
];

const prose = ({ sentences }, text, footnote) =>
  sentences
    .map(
      ({ before, note, after }) =>
        text(before) + (note[0] ? footnote(text(note.join(" "))) : "") + text(after),
    )
    .join(" ");

function latex({ title, blocks, columns, firstPage, size, face, numberAt, isJustified, isIndented }, folder) {
  const words = (block) => prose(block, String, (note) => `\\footnote{${note}}`);
  const write = {
    paragraph: words,
    heading: ({ text }) => `\\section{${text}}`,
    quotation: (block) => `\\begin{quote}${face ? "\\small " : ""}${words(block)}\\end{quote}`,
    figure: ({ text }) =>
      `\\begin{figure}[${["t", "b", "htp"][face]}]\\centering\\fbox{\\parbox[c][3cm]{4cm}{north\\hfill 10 km}}\\caption{${text}}\\end{figure}`,
    table: ({ text }) =>
      `\\begin{table*}\\centering\\caption{${text}}\\begin{tabular}{lrr}${TABLE.map((row) => row.join("&")).join("\\\\")}\\end{tabular}\\end{table*}`,
  };
  const source = String.raw`\documentclass[${size}pt,twoside,${columns > 1 ? "twocolumn" : "onecolumn"}]{article}
    ${["", "\\usepackage[T1]{fontenc}\\usepackage{mathptmx}", "\\usepackage[T1]{fontenc}\\usepackage{lmodern,microtype}"][face]}
    \usepackage{fancyhdr${isIndented ? "" : ",parskip"}}\pagestyle{fancy}\fancyhf{}
    \fancyhead[RE]{\small ${JOURNAL}}\fancyhead[LO]{\small\leftmark}
    ${numberAt === "foot" ? "\\fancyfoot[C]" : "\\fancyhead[LE,RO]"}{\thepage}
    \title{${title}}\author{A. Naturalist}\date{}
    \begin{document}\setcounter{page}{${firstPage}}\maketitle${numberAt.includes("first") ? "\\thispagestyle{empty}" : ""}
    ${isJustified ? "" : "\\rightskip 0pt plus 3em"}
    ${blocks.map((block) => write[block.type](block)).join("\n\n")}\end{document}`;
  writeFileSync(join(folder, "article.tex"), source);
  execFileSync("pdflatex", ["-interaction=batchmode", "article.tex"], { cwd: folder, stdio: "ignore" });
  return readFileSync(join(folder, "article.pdf"));
}

function typst({ title, blocks, columns, firstPage, size, face, numberAt, isJustified, isIndented }) {
  const text = (words) => `#${JSON.stringify(words)};`;
  const words = (block) => prose(block, text, (note) => `#footnote[${note}];`);
  const placed = `placement: ${["top", "bottom", "none"][face]}`;
  const write = {
    paragraph: words,
    heading: (block) => `= ${block.text}`,
    quotation: (block) => `#quote(block: true)[${words(block)}]`,
    figure: (block) => `#figure(rect(height: 3cm)[north #h(1cm) 10 km], ${placed}, caption: [${block.text}])`,
    table: (block) =>
      `#figure(table(columns: 3, ${TABLE.flat()
        .map((cell) => `[${cell}]`)
        .join()}), placement: auto, caption: [${block.text}])`,
  };
  const number = "#counter(page).display()";
  const head = `[_${JOURNAL}_ #h(1fr) ${numberAt === "foot" ? "" : number}]`;
  const mainFileContent = `#set page(paper: "${columns > 1 ? "us-letter" : "iso-b5"}", columns: ${columns},
      header: context if here().page() > ${numberAt === "head" ? 0 : 1} ${head},
      footer: context align(center)[${numberAt === "foot" ? `– ${number} –` : ""}])
    #set text(size: ${size}pt, font: "${face === 1 ? "New Computer Modern" : "Libertinus Serif"}")
    #set par(justify: ${isJustified}${isIndented ? ", first-line-indent: 1em, spacing: 0.65em" : ""})
    #counter(page).update(${firstPage})
    #place(top + center, float: true, scope: "parent", text(18pt)[${title}])
    ${blocks.map((block) => write[block.type](block)).join("\n\n")}`;
  return NodeCompiler.create().pdf({ mainFileContent });
}

function libreOffice(
  { title, blocks, columns, firstPage, size, face, numberAt, isJustified, isIndented },
  folder,
) {
  // It may have no patterns for hyphenation, so it is told where words can break.
  const text = (words) =>
    isJustified
      ? words.replace(/(?<=\p{L}[aeiou][lmnrs]?)(?=[bcdfgmnptv][aeiou]\p{Ll}{2})/gu, "\u00AD")
      : words;
  const p = (style, content) => `<text:p text:style-name="${style}">${content}</text:p>`;
  const footnote = (note) =>
    `<text:note text:note-class="footnote"><text:note-citation/><text:note-body>${p("Small", note)}</text:note-body></text:note>`;
  const words = (block) => prose(block, text, footnote);
  const cells = (row) =>
    row.map((cell) => `<table:table-cell>${p("Small", cell)}</table:table-cell>`).join("");
  const write = {
    paragraph: (block, before) => p("Body", (before?.type === "figure" ? frame(before) : "") + words(block)),
    heading: (block) => p("Section", block.text),
    quotation: (block) => p("Quote", words(block)),
    figure: () => "",
    table: (block) =>
      `${p("Small", `Table 1: ${block.text}`)}<table:table><table:table-column table:number-columns-repeated="3"/>${TABLE.map((row) => `<table:table-row>${cells(row)}</table:table-row>`).join("")}</table:table>`,
  };
  const frame = (block) =>
    `<draw:frame draw:style-name="Float" text:anchor-type="paragraph" svg:y="1.5cm" svg:width="${columns > 1 ? 8 : 6}cm"><draw:text-box fo:min-height="3cm">${p("Small", `Figure 1. ${block.text}`)}</draw:text-box></draw:frame>`;
  const style = (name, points, paragraph = "", more = "") =>
    `<style:style style:name="${name}" style:family="paragraph" ${more}><style:paragraph-properties ${paragraph}/><style:text-properties fo:font-size="${points}pt" fo:font-family="${["Liberation Serif", "Liberation Sans", "DejaVu Serif"][face]}"/></style:style>`;
  const aligned = `fo:text-align="${isJustified ? "justify" : "start"}" fo:line-height="${[100, 115, 150][face]}%"`;
  const number = "<text:page-number/>";
  const namespaces = {
    office: "office",
    style: "style",
    text: "text",
    table: "table",
    draw: "drawing",
    fo: "xsl-fo-compatible",
    svg: "svg-compatible",
  };
  const margin = (part, side) =>
    `<style:${part}-style><style:header-footer-properties fo:margin-${side}="0.5cm"/></style:${part}-style>`;
  const source = `<?xml version="1.0" encoding="UTF-8"?>
    <office:document office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.text"
      ${Object.entries(namespaces)
        .map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
        .join(" ")}>
    <office:styles>
      ${style("Body", size, `${aligned} ${isIndented ? 'fo:text-indent="0.6cm"' : 'fo:margin-bottom="0.25cm"'}`)}
      ${style("Quote", size, `${aligned} fo:margin="0.3cm" fo:margin-left="1cm"`)}
      ${style("Small", size - 2)}${style("Section", size + 2, 'fo:margin-top="0.4cm" fo:keep-with-next="always"')}
    </office:styles>
    <office:automatic-styles>
      ${style("Opening", 18, `style:page-number="${firstPage}"`, `style:master-page-name="${numberAt.includes("first") ? "First" : "Standard"}"`)}
      <style:style style:name="Float" style:family="graphic"><style:graphic-properties style:wrap="${columns > 1 ? "none" : "left"}" style:horizontal-pos="right" style:horizontal-rel="paragraph" style:vertical-pos="from-top" style:vertical-rel="paragraph" fo:margin-left="0.3cm"/></style:style>
      <style:page-layout style:name="Page"><style:page-layout-properties fo:page-width="21cm" fo:page-height="29.7cm" fo:margin="2cm">
        <style:columns fo:column-count="${columns}" fo:column-gap="0.6cm"/></style:page-layout-properties>${margin("header", "bottom")}${margin("footer", "top")}</style:page-layout>
    </office:automatic-styles>
    <office:master-styles>
      <style:master-page style:name="Standard" style:page-layout-name="Page">
        <style:header>${p("Small", numberAt === "foot" ? JOURNAL : `${JOURNAL} | ${number}`)}</style:header>
        <style:footer>${p("Small", numberAt === "foot" ? `Page ${number}` : "")}</style:footer></style:master-page>
      <style:master-page style:name="First" style:page-layout-name="Page" style:next-style-name="Standard"/>
    </office:master-styles>
    <office:body><office:text>${p("Opening", title)}${blocks.map((block, index) => write[block.type](block, blocks[index - 1])).join("")}</office:text></office:body></office:document>`;
  writeFileSync(join(folder, "article.fodt"), source);
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile")).href}`;
  execFileSync("soffice", [profile, "--headless", "--convert-to", "pdf", "article.fodt"], {
    cwd: folder,
    stdio: "ignore",
  });
  return readFileSync(join(folder, "article.pdf"));
}

/** Each gives an article's PDF, working in the folder. */
export const PROGRAMS = {
  LaTeX: { command: "pdflatex", typeset: latex },
  LibreOffice: { command: "soffice", typeset: libreOffice },
  Typst: { typeset: typst },
};
