import { licencesUrl } from "../../kit/addresses";
import { Sheet } from "../../kit/Sheet";

export function Credits({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title="Credits" onClose={onClose}>
      <p>Inquest is free software under the MIT licence. Its boards, cards and covers were drawn for it.</p>
      <p>
        The avatars are by Lorc, Delapouite and Caro Asercion of{" "}
        <a href="https://game-icons.net">game-icons.net</a>, under{" "}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. The icons are{" "}
        <a href="https://lucide.dev">Lucide</a>, under the ISC licence.
      </p>
      <p>
        The typefaces are Playfair Display by Claus Eggers Sørensen, Jost by Owen Earl, Literata by
        TypeTogether, Fredoka by the Fredoka Project Authors and Courier Prime by Alan Dague-Greene, under the
        SIL Open Font License; and Special Elite by Astigmatic, under the Apache License.
      </p>
      <p>
        It is built with React, Radix, React Flow, Boost, SQLite, CaDiCaL and other free libraries.{" "}
        <a href={licencesUrl}>Read every licence and notice</a>.
      </p>
    </Sheet>
  );
}
