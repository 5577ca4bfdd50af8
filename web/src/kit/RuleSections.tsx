/** A game's rules, as headings with a paragraph each. */
export function RuleSections({ sections }: { sections: readonly (readonly string[])[] }) {
  return sections.map(([heading, text]) => (
    <section key={heading}>
      <h3>{heading}</h3>
      <p>{text}</p>
    </section>
  ));
}
