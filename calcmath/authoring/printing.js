// A picture is stored once, however many versions show it. A repeat holds only its number.
const stored = [];
for (const picture of document.querySelectorAll('img[src^="data:"]')) {
  const repeat = /^data:,(\d+)$/.exec(picture.src);
  if (repeat) picture.src = stored[repeat[1]];
  else stored.push(picture.src);
}

for (const link of document.querySelectorAll('a[href^="file:"]')) {
  const name = decodeURIComponent(link.pathname.split("/").pop());
  if (!link.textContent.includes(name)) link.dataset.file = name;
}
