/** The address of the built search worker, which vite.config.ts provides. */
declare module "virtual:worker-url" {
  const url: string;
  export default url;
}
