export { autoNotice } from '../offload/notices.ts'
