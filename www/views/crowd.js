export const crowd = () => "";
