export const SandboxNotice = () => (
  <p className="sandbox" role="note">
    <strong>Sandbox.</strong> Everything is unlocked, both fleets show, and a win does not count.
  </p>
);
