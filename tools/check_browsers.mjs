/**
 * Lists what the client uses and one of the oldest supported browsers lacks, by MDN's data.
 * Usage: node tools/check_browsers.mjs FOLDER
 */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import * as css from "@eslint/css-tree";
import { Linter } from "eslint";

const require = createRequire(import.meta.url);
const mdn = require("@mdn/browser-compat-data");
const { oldestBrowsers } = require("../package.json");

/** What a page does as well without. */
const OPTIONAL = /^(-webkit-|cursor|resize|scrollbar-)/;
/** The owners of the members that are looked for by name alone, since no type is known here. */
const EVERYDAY =
  /^((HTML|SVG)(Dialog|Input|Button|Select|Graphics)?Element|Element|Node|Document|Window|(UI|Mouse|Pointer|Keyboard)?Event|Selection|Blob|Response|URL|Array|Map|Set|String|Promise)$/;
const GLOBALS = { navigator: "Navigator", document: "Document", crypto: "Crypto" };
/** MDN has this only as a note. */
const RELAXED_NESTING = { __compat: { support: { firefox: { version_added: "117" } } } };
const interfaces = { ...mdn.api, ...mdn.javascript.builtins, ...mdn.javascript.builtins.Intl };

/** The browsers that lack a feature. One that MDN does not list is lacked by none. */
function lacking(feature) {
  const { support } = feature?.__compat ?? {};
  const has = ([browser, oldest]) =>
    [support[browser] ?? []].flat().some((each) => {
      const since = parseFloat(String(each.version_added).replace("≤", ""));
      return since <= oldest && !each.prefix && !each.flags && !each.alternative_name;
    });
  return support ? Object.entries(oldestBrowsers).filter((browser) => !has(browser)) : [];
}

/** The feature behind a member of an object of unknown type, if all those of its name are recent. */
function member(name) {
  const owners = Object.keys(interfaces).filter((owner) => Object.hasOwn(interfaces[owner], name));
  const everyday = owners.filter((owner) => EVERYDAY.test(owner));
  // A plain word may well be the client's own.
  const rivals = /[A-Z]/.test(name) ? everyday : owners;
  const recent = rivals.every((owner) => lacking(interfaces[owner][name]).length);
  return recent && everyday.length ? interfaces[everyday[0]][name] : null;
}

function checkScript(text, use) {
  const syntax = mdn.javascript;
  const create = ({ sourceCode }) => ({
    MemberExpression({ object, property: { name }, computed, loc }) {
      if (computed) return;
      const owner = interfaces[GLOBALS[object.name] ?? object.name ?? ""];
      const own = owner && (owner[`${name}_static`] ?? owner[name]);
      if (!text.includes(`"${object.name}" in window`))
        use(name, owner ? own : member(name), loc.start.line);
    },
    "Literal[regex]"({ regex, loc }) {
      if (/\(\?[ims-]+:/.test(regex.pattern))
        use("(?i:)", syntax.regular_expressions.modifier, loc.start.line);
    },
    "Property[key.name=popover]": ({ loc }) =>
      use("popover", mdn.html.global_attributes.popover, loc.start.line),
    "Program:exit"(program) {
      for (const { identifier } of sourceCode.getScope(program).through) {
        const { name, loc } = identifier;
        const feature = interfaces[name] ?? mdn.api.Window[name];
        if (!text.includes(`"${name}" in window`)) use(name, feature, loc.start.line);
      }
    },
  });
  // All the syntax of 2023 is in the oldest browsers. Anything later fails to parse.
  return new Linter().verify(text, {
    languageOptions: { ecmaVersion: 2023 },
    plugins: { browsers: { rules: { use: { create } } } },
    rules: { "browsers/use": "error" },
  });
}

function checkStyles(text, use) {
  const { properties, selectors, types, "at-rules": atRules } = mdn.css;
  css.walk(css.parse(text, { positions: true }), function (node) {
    const line = node.loc?.start.line;
    const { property } = this.declaration ?? node;
    if (property && (OPTIONAL.test(property) || hasFallback(this.block, property))) return;
    if (node.type === "Declaration" && this.atrule?.name !== "property")
      use(property, properties[property], line);
    else if (node.type === "Identifier") use(node.name, properties[property]?.[node.name], line);
    else if (node.type === "Operator" && node.value === "/" && property === "content")
      use("content with alternative text", properties.content.alt_text, line);
    else if (node.type === "Function")
      use(node.name, types[node.name] ?? types.color[node.name], line);
    else if (node.type === "Dimension") use(node.unit, types.length[node.unit], line);
    else if (node.type === "Atrule") use(`@${node.name}`, atRules[node.name], line);
    else if (node.type.startsWith("Pseudo")) use(`:${node.name}`, selectors[node.name], line);
    else if (node.type === "Rule") {
      const inner = node.block.children.filter(({ type }) => type === "Rule" || type === "Raw");
      for (const rule of inner.filter((each) => /^[a-z]/.test(css.generate(each))))
        use("a nested rule that begins with a tag", RELAXED_NESTING, rule.loc.start.line);
    }
  });
  return [];
}

/** Whether a rule gives a property twice, or with a prefix too. */
function hasFallback(block, property) {
  const same = (child) => [property, `-webkit-${property}`].includes(child.property);
  return block?.children.filter(same).size > 1;
}

const [folder] = process.argv.slice(2);
for (const name of readdirSync(folder, { recursive: true }).sort()) {
  const check = { js: checkScript, css: checkStyles }[name.split(".").slice(1).pop()];
  if (!check) continue;
  const path = join(folder, name);
  const report = (line, message) => {
    console.log(`${path}:${line}: ${message}`);
    process.exitCode = 1;
  };
  const use = (what, feature, line) => {
    const browsers = lacking(feature).map((browser) => browser.join(" "));
    if (browsers.length) report(line, `${what} is missing from ${browsers.join(", ")}`);
  };
  for (const { line, message } of check(readFileSync(path, "utf8"), use)) report(line, message);
}
