declare module 'virtual:second-stage' {
  const address: string;
  export default address;
}
