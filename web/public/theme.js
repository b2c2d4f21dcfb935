// Runs before the first paint, so that a chosen theme never flashes the other one.
{
  let theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  try {
    theme = localStorage.getItem('wardroom.theme') ?? theme;
  } catch {
    // Storage is blocked, so the system decides.
  }
  document.documentElement.dataset.theme = theme;
}
