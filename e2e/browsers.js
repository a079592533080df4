// An ESLint rule that holds styles and scripts to the oldest supported browsers, by MDN's data.
// The ready-made linters let through what needs a prefix, such as `mask`.

import { createRequire } from "node:module";

const OLDEST = { chrome: 111, firefox: 121, safari: 16.4, safari_ios: 16.4 };

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const works = (version) => (way) =>
  !(way.prefix || way.alternative_name || way.flags || way.version_removed) &&
  parseFloat(String(way.version_added).replace("≤", "")) <= version;

const lacking = ({ __compat }) =>
  Object.entries(OLDEST)
    .filter(([name, version]) => ![__compat.support[name]].flat().some(works(version)))
    .map((browser) => browser.join(" "));

/** Every feature in some trees of MDN's, by its own name. */
function index(trees, features = new Map()) {
  for (const [key, tree] of trees.flatMap(Object.entries)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    if (tree.__compat) features.set(name, [...(features.get(name) ?? []), tree]);
    index([tree], features);
  }
  return features;
}

const [functions, members] = [index([css.types]), index([api, javascript.builtins])];

export const supported = {
  meta: { schema: [{ type: "array", description: "Names that do no harm where unknown" }] },

  create(context) {
    /** A name may stand for several features. One that works is taken to be the one meant. */
    function check(node, name, ...candidates) {
      const gaps = candidates.flatMap((feature) => (feature?.__compat ? [lacking(feature)] : []));
      if (gaps.length === 0 || gaps.some((gap) => gap.length === 0)) return;
      if (name.startsWith("-") || context.options[0]?.includes(name)) return;
      context.report({ node, message: `${name} is missing from ${gaps[0].join(", ")}.` });
    }
    const styled = (tree) => (node) => check(node, node.name, tree[node.name]);

    return {
      Atrule: styled(css["at-rules"]),
      Feature: styled(css["at-rules"].media),
      "PseudoClassSelector, PseudoElementSelector": styled(css.selectors),
      "NestingSelector, Rule Rule": (node) => check(node, "nesting", css.selectors.nesting),
      Function: (node) => check(node, node.name, ...(functions.get(node.name) ?? [])),
      Dimension: (node) => check(node, node.unit, css.types.length[node.unit]),
      "Block > Declaration"(node) {
        const { property, value } = node;
        const siblings = context.sourceCode.getParent(node).children;
        if (siblings.some((other) => other.property === `-webkit-${property}`)) return;
        check(node, property, css.properties[property]);
        if (context.options[0]?.includes(property)) return;
        for (const { name } of value.children?.filter((part) => part.name) ?? [])
          check(node, `${property}: ${name}`, css.properties[property]?.[name]);
      },

      "MemberExpression[computed=false]"({ object, property }) {
        const [owner, { name }] = [object.name, property];
        const exact = api[owner]?.[`${name}_static`] ?? javascript.builtins[owner]?.[name];
        check(property, name, ...(exact ? [exact] : (members.get(name) ?? [])));
      },
      Program(node) {
        const { through, variables } = context.sourceCode.getScope(node);
        for (const { identifier } of [...through, ...variables.flatMap((one) => one.references)])
          check(identifier, identifier.name, ...(members.get(identifier.name) ?? []));
      },
    };
  },
};
