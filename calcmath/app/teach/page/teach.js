// A second tap would send a form again. One that leaves the page as it is, as a download does,
// works again after a moment.
const sentAt = new WeakMap();
addEventListener("submit", (event) => {
  const sender = event.submitter ?? event.target;
  if (event.timeStamp - (sentAt.get(sender) ?? -Infinity) < 2000) event.preventDefault();
  else sentAt.set(sender, event.timeStamp);
});
