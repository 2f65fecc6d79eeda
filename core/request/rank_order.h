/* Putting a rankfile's lines in rank order. */
#ifndef REQUEST_RANK_ORDER_H
#define REQUEST_RANK_ORDER_H

#include "host_list.h"

/* Sorts the columns in linear time. A repeated rank is an error that names both of its lines. */
enum rp_status rp_list_order_by_rank(struct rp_list_builder *builder, struct rp_error *error);

#endif
