export const Refusal = ({ message }: { message: string | null }) =>
  message && (
    <p className="refusal" role="alert">
      {message}
    </p>
  );
