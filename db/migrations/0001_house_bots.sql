INSERT INTO `accounts` (`id`, `username`, `kind`, `name_key`, `created_at`) VALUES
	('house-easy', 'EasyBot', 'HOUSE_BOT', 'easybot', 0),
	('house-medium', 'MediumBot', 'HOUSE_BOT', 'mediumbot', 0),
	('house-hard', 'HardBot', 'HOUSE_BOT', 'hardbot', 0);
