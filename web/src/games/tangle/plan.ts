// A move that is being put together on the board. Nothing in it has been sent.

import type {
  Action,
  Layout,
  Modification,
  Question,
  Spot,
  Tile,
  ToModify,
  View,
} from "../../generated/tangle";
import type { Picture } from "./web/Drawing";
import { among, centre, same, tileAt } from "./web/spots";

export type Plan = {
  picked: Spot[];
  action?: Action;
  /** Whether the free places are on show. They make the web smaller, so they wait to be asked for. */
  adding?: boolean;
};

export type Planning = { plan: Plan; setPlan: (plan: Plan) => void };

export const noPlan: Plan = { picked: [] };

const facingOf = (action: Action) => (action.type === "rotate" ? action.facing : undefined);

export const previewsAt = ({ previews }: ToModify, spot: Spot) =>
  previews.filter(({ action }) => same(action.spot, spot));

export const previewOf = (question: ToModify, action: Action | undefined) =>
  action && "spot" in action
    ? previewsAt(question, action.spot).find(
        (each) => each.action.type === action.type && facingOf(each.action) === facingOf(action),
      )
    : undefined;

/** The plan that shows an action on the board. */
export function planFor(action: Action): Plan {
  const picked = "spot" in action ? [action.spot] : "spots" in action ? action.spots : [];
  return { picked, action, adding: action.type === "add" };
}

export const mustAdd = ({ previews }: ToModify) =>
  previews.length > 0 && previews.every(({ action }) => action.type === "add");

export const mayChooseToAdd = (question: ToModify) =>
  !mustAdd(question) && question.previews.some(({ action }) => action.type === "add");

function litBy(question: Question | undefined, { adding }: Plan): Spot[] {
  switch (question?.type) {
    case "to_modify":
      return question.previews.flatMap(({ action }) =>
        (action.type === "add") === (adding || mustAdd(question)) ? action.spot : [],
      );
    case "to_follow":
      return question.routes.flatMap(({ path }) => path.slice(-1));
    case "to_swap":
      return question.escapes.map(({ spot }) => spot);
    case "to_replace":
    case "to_plant":
      return question.spots;
    default:
      return [];
  }
}

const following = <Item>(items: Item[], current: Item | undefined) =>
  items[(current === undefined ? 0 : items.indexOf(current) + 1) % items.length];

/** A tap on a lit spot picks it, and further taps go through what can be done there. */
export function afterTap(question: Question, plan: Plan, spot: Spot): Plan {
  switch (question.type) {
    case "to_modify": {
      const previews = previewsAt(question, spot);
      if (previews.length > 1 && !among(plan.picked, spot)) return { picked: [spot] };
      const next = following(previews, previewOf(question, plan.action));
      return next ? planFor(next.action) : plan;
    }
    case "to_follow": {
      const routes = [...question.routes.keys()].filter((route) =>
        same(question.routes[route]?.path.at(-1), spot),
      );
      return planFor({
        type: "follow",
        route: following(routes, plan.action?.type === "follow" ? plan.action.route : undefined) ?? 0,
      });
    }
    case "to_swap":
      return planFor({ type: "swap", spot });
    case "to_plant":
      return planFor({ type: "plant", spot });
    case "to_replace": {
      const others = plan.picked.filter((each) => !same(each, spot));
      const picked = among(plan.picked, spot) ? others : [...others, spot].slice(-question.count);
      return picked.length === question.count ? planFor({ type: "replace", spots: picked }) : { picked };
    }
    case "to_guess":
      return plan;
  }
}

const withTile = (web: Layout, tile: Tile): Layout => ({
  ...web,
  tiles: tileAt(web, tile.spot)
    ? web.tiles.map((each) => (same(each.spot, tile.spot) ? tile : each))
    : [...web.tiles, tile],
});

function modified(web: Layout, action: Modification): Layout {
  const { spot } = action;
  if (action.type !== "rotate") return withTile(web, { spot, modified: false });
  if (same(spot, centre)) return { ...web, facing: action.facing };
  return withTile(web, { ...tileAt(web, spot), spot, facing: action.facing, modified: false });
}

function foresee({ web, chains, question }: View, action: Action | undefined): Picture | undefined {
  if (question?.type === "to_modify") {
    const preview = previewOf(question, action);
    if (!preview) return undefined;
    const { spot } = preview.action;
    const unknown = !same(spot, centre) && tileAt(web, spot)?.card === undefined ? spot : undefined;
    return { web: modified(web, preview.action), chains: preview.chains, unknown };
  }
  if (question?.type === "to_follow" && action?.type === "follow") {
    const routes = question.routes.slice(action.route, action.route + 1);
    return {
      web,
      chains: chains.map((chain, index) => (index === question.chain ? { ...chain, routes } : chain)),
      picked: routes[0]?.path.slice(-1),
    };
  }
  if (question?.type === "to_swap" && action?.type === "swap") {
    const { routes = [] } = question.escapes.find(({ spot }) => same(spot, action.spot)) ?? {};
    const swapped = (spot: Spot) =>
      same(spot, action.spot) ? question.spot : same(spot, question.spot) ? action.spot : spot;
    return {
      web: { ...web, tiles: web.tiles.map((tile) => ({ ...tile, spot: swapped(tile.spot) })) },
      chains: chains.map((chain, index) => ({ ...chain, routes: routes.slice(index, index + 1) })),
    };
  }
  if (question?.type === "to_plant" && action?.type === "plant")
    return { web: withTile(web, { spot: action.spot, card: question.card, modified: false }), chains };
  return undefined;
}

/** The web as the plan would leave it, and whether that is a preview. */
export function pictureOf(view: View, plan: Plan): Picture & { preview: boolean } {
  const foreseen = foresee(view, plan.action);
  const { web, chains, question } = view;
  return {
    web,
    chains,
    lit: litBy(question, plan),
    picked: question?.type === "to_swap" ? [question.spot, ...plan.picked] : plan.picked,
    ...foreseen,
    preview: foreseen !== undefined,
  };
}
