// Names the learner in the header, so that nobody works under another's name unawares.
const person = document.querySelector(".cm-person");
const address = person.href;
const { route } = document.querySelector("main").dataset;
// The table drops a link's query once the player leaves its deal.
const aim = () => (person.search = new URLSearchParams({ from: route + location.search }));
person.addEventListener("click", aim);
aim();

async function showName() {
  const answer = await fetch(address, { headers: { Accept: "application/json" } }).catch(() => null);
  if (!answer?.ok) return;
  const { name, has_names } = await answer.json();
  person.querySelector("bdi").textContent = name || "No name";
  person.hidden = !has_names;
  document.documentElement.classList.toggle("cm-has-person", has_names);
}

showName();
