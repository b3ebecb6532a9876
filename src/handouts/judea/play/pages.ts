import { ORDER_OF_BATTLE } from "../../../engine/judea/rules/order-of-battle.ts";
import { totalOf } from "../../../engine/judea/rules/troops.ts";
import type { Block } from "../../../print/blocks.ts";
import type { Press } from "../../press.ts";
import type { WebPage } from "../../site.ts";
import type { JudeaCampaign } from "../campaign.ts";
import { RULE_FIGURES } from "../rule-figures.ts";
import { columnInWords, strengthsTable, WHOLE_ARMY } from "./army.ts";
import { firstDayText } from "./first-day.ts";
import { forecastPage } from "./forecast-page.ts";
import { rulesTables, rulesText } from "./rules.ts";
import { questionFrom, SIEGE_FIELDS, type SiegeCalculatorProps, siegeAnswer } from "./siege-answer.ts";
import { firstWeekTable, laterWeeksTable } from "./siege-odds.ts";
import { attritionTable } from "./tables.ts";

function armyPage(press: Press): WebPage {
  const columns = ORDER_OF_BATTLE.flatMap((column): Block[] => [
    { type: "heading", level: 2, text: `The ${column.name}` },
    { type: "paragraph", text: columnInWords(column) },
  ]);
  const inserts = { strengths: [strengthsTable()], columns, attrition: [attritionTable()] };
  return {
    path: "army.html",
    title: "The Roman army",
    menu: "Army",
    description: "Three legions, their auxiliaries and four client kings.",
    blocks: press.prose("judea/pages#army", { ...RULE_FIGURES, men: totalOf(WHOLE_ARMY.men) }, inserts),
  };
}

function rulesPages(campaign: JudeaCampaign, press: Press): WebPage[] {
  const pointer: Block = { type: "paragraph", style: "lead", text: press.phrase("judea/pages#first-day") };
  return [
    {
      path: "rules.html",
      title: "The rules",
      menu: "Rules",
      description: "The complete rules of the Judean campaign.",
      blocks: [pointer, ...rulesText(campaign, press), ...rulesTables(press)],
    },
    {
      path: "first-day.html",
      title: "A first day",
      parent: "rules.html",
      description: "A worked day of the Judean campaign, with an ambush and a siege.",
      blocks: firstDayText(campaign.setup, press),
    },
  ];
}

function calculatorPage({ options: { siegeBonus: bonus } }: JudeaCampaign, press: Press): WebPage {
  const props: SiegeCalculatorProps = {
    bonus,
    fields: SIEGE_FIELDS,
    answer: siegeAnswer(
      questionFrom(({ start }) => start),
      bonus,
    ),
  };
  const inserts = {
    calculator: [{ type: "widget", name: "judea/SiegeCalculator", props } as const],
    odds: [firstWeekTable()],
    largest: [...press.prose("judea/sheets#largest"), laterWeeksTable(bonus)],
  };
  return {
    path: "siege.html",
    title: "Siege calculator",
    menu: "Sieges",
    description: "The exact odds and cost of a week’s siege, by the men committed.",
    blocks: press.prose("judea/pages#calculator", {}, inserts),
    scripts: ["siege"],
  };
}

export function playPages(campaign: JudeaCampaign, press: Press): WebPage[] {
  return [
    armyPage(press),
    ...rulesPages(campaign, press),
    calculatorPage(campaign, press),
    forecastPage(campaign, press),
  ];
}
