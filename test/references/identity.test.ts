import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Identities, identify, NAME_WINDOW } from "../../src/entities/identity/identities.js";
import { Feature } from "../../src/language/categories.js";

const named = (text, kind = null, more = {}) => ({ words: text.split(" "), class: kind, ...more });
const person = (text, more = {}) => named(text, "person", more);
const organisation = (text, more = {}) => named(text, "organisation", more);
const fullest = (...names) => identify(names).map((bearer) => bearer.fullest.words.join(" "));
const last = (...names) => fullest(...names).at(-1);

describe("people", () => {
  test.each(["Saramago", "José", "J. Saramago", "José Saramago", "JOSE SARAMAGO"])("%s is a short name", (short) => {
    expect(last(person("José de Sousa Saramago"), person(short))).toBe("José de Sousa Saramago");
  });

  test("a given name shows a person where no class is known", () => {
    expect(last(named("Dora Velkin"), named("Velkin"))).toBe("Dora Velkin");
  });

  test("a shared surname is left alone, unless a title tells its bearers apart", () => {
    const couple = [person("Tom Hale"), person("Ruth Hale")];
    expect(last(...couple, person("Hale"))).toBe("Hale");
    expect(last(...couple, person("Hale", { gender: Feature.Feminine }))).toBe("Ruth Hale");
  });

  test("a surname is not its bearer in a text about what is named after him", () => {
    const university = organisation("Harvard University");
    expect(last(university, person("John Harvard"), organisation("Harvard", { setting: "agent" }))).not.toBe(
      "John Harvard",
    );
  });

  test("a son is not his father", () => {
    expect(last(person("Rui Lopes Filho"), person("Rui Lopes"))).toBe("Rui Lopes");
  });

  test.each([null, "place"])("a surname that is also a town is told by what it does, with the class %s", (kind) => {
    const town = named("Viseu", kind, { setting: "location" });
    const sculptor = named("Viseu", kind, { setting: "agent" });
    expect(fullest(person("Nuno Viseu"), town, sculptor, town)).toEqual(["Nuno Viseu", "Viseu", "Nuno Viseu", "Viseu"]);
  });

  test("a short name finds a full name that comes later", () => {
    const others = ["Faro", "Braga", "Évora", "Beja"].map((name) => named(name, "place"));
    expect(fullest(...others, person("Reis"), person("Marta Reis"))[4]).toBe("Marta Reis");
  });
});

describe("organisations", () => {
  test.each([null, "place", "organisation"])("a country of class %s is not a company named after it", (kind) => {
    expect(last(organisation("China Telecom"), named("China", kind))).toBe("China");
  });

  test("a seat is not its institution", () => {
    expect(last(organisation("Universidade de Coimbra"), organisation("Coimbra"))).toBe("Coimbra");
  });

  test("a company is not its product or its branch, but may drop its trade", () => {
    expect(last(organisation("Microsoft Windows"), organisation("Microsoft"))).toBe("Microsoft");
    expect(last(organisation("Delta Airlines"), organisation("Delta"))).toBe("Delta Airlines");
  });

  test("a legal form may be left out", () => {
    expect(last(named("Brantel Inc."), named("Brantel"))).toBe("Brantel Inc.");
  });

  test("an acronym is its name, in brackets or by its initials", () => {
    const university = organisation("Universidade do Minho");
    expect(last(university, named("UMinho", null, { glosses: true }), named("UMinho"))).toBe("Universidade do Minho");
    expect(last(organisation("Norland Water Board"), named("NWB"))).toBe("Norland Water Board");
  });

  test("the party after a politician is not the politician", () => {
    expect(last(person("Paulo Soares"), organisation("PS", { glosses: true }))).toBe("PS");
  });
});

test("a bearer is forgotten past the window", () => {
  const identities = new Identities();
  const first = identities.link(person("Marta Reis"));
  for (let at = 0; at < NAME_WINDOW; at++) identities.link(named(`Lugar${at}`, "place"));
  expect(identities.link(person("Reis"))).not.toBe(first);
});

test("names with no word in common never share a bearer, unless one is an acronym", () => {
  const word = fc.constantFrom("Ana", "Lima", "Reis", "China", "Banco", "Porto", "Inc");
  const kind = fc.constantFrom(null, "person", "place", "organisation", "other");
  const name = fc.record({ words: fc.array(word, { minLength: 1, maxLength: 3 }), class: kind });
  fc.assert(
    fc.property(fc.array(name, { maxLength: 12 }), (names) =>
      identify(names).every((bearer, at) => names[at].words.some((one) => bearer.fullest.words.includes(one))),
    ),
  );
});
