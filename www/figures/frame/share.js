export const share = () => "";
