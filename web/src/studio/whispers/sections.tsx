import type { Section } from "../editor/desk";
import type { Work } from "../files/work";
import { Cards } from "./Cards";
import { People, Prologue, Questions, Sentences } from "./pages";

export function whispersSections({ top }: Work): Section[] {
  const pages = [
    { id: "opening", title: "The story", covers: [top], body: <Prologue /> },
    {
      id: "lists",
      title: "People, places and times",
      covers: [top.at("sets"), top.at("unknowns")],
      body: <People />,
    },
    { id: "questions", title: "Questions", covers: [top.at("questions")], body: <Questions /> },
    { id: "cards", title: "Cards and clues", covers: [top.at("cards")], body: <Cards />, wide: true },
    { id: "sentences", title: "Sentences", covers: [top.at("sentences")], body: <Sentences /> },
  ];
  return [{ pages }];
}
