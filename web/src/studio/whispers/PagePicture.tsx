import type { Spot } from "../files/spot";
import { Line } from "../forms/inputs";
import { Row } from "../forms/layout";
import { Words } from "../forms/lists";
import { Picture } from "../forms/Picture";

export function PagePicture({ at }: { at: Spot }) {
  const isDrawn = at.at("svg").isSet;
  const change = (path: string) => {
    if (!path) return at.remove();
    at.at("svg").remove();
    at.at("file").set(path);
  };
  return (
    <>
      <Row>
        <Picture
          at={at.at("file")}
          label={isDrawn ? "In place of its drawing" : "Picture"}
          onChange={change}
        />
        {at.isSet && <Line at={at.at("description")} label="What it shows, for those who cannot see it" />}
      </Row>
      {at.at("facts").isSet && <Words at={at.at("facts")} label="The facts that it shows" />}
    </>
  );
}
